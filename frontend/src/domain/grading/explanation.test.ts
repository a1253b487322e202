import { expect, it } from 'vitest';
import { explain } from './explanation';
import { whatItTakes } from './reaching';

const work = (title, score, more = {}) => ({
  title,
  score,
  category: 'quiz',
  term: 0,
  totalPoints: 10,
  mark: null,
  daysLate: 0,
  ...more,
});
const course = (rules, ...all) => ({ rules, terms: [], override: null, work: all });
const words = (given) => explain(given).flatMap(({ lines }) => lines);
const B = { letter: 'B', from: 80 };

it('says what was dropped, excused, penalised, floored and rescaled', () => {
  const rules = {
    method: 'weighted',
    floorPercent: 50,
    late: { percentPerDay: 10 },
    categories: [
      { id: 'quiz', name: 'Quizzes', weight: 30, dropLowest: 1 },
      { id: 'test', name: 'Tests', weight: 70, dropLowest: 0 },
    ],
  };
  const all = [
    work('One', null, { mark: 'missing' }),
    work('Two', 9, { daysLate: 2 }),
    work('Three', 3, { mark: 'excused' }),
    work('Four', 10),
    work('Five', null),
  ];
  expect(words(course(rules, ...all))).toEqual([
    'One is missing, so it earns 0 of 10.',
    'One is lifted to the class’s floor, from 0 to 5 of 10.',
    'One (5 of 10) is dropped, which helps the grade most.',
    'Two was 2 school days late, so 9 becomes 7 of 10.',
    'Three is excused, so it is left out.',
    'Left out until graded: 1 assignment.',
    'Quizzes: 17 of 20 points is 85%.',
    'Nothing counts yet in Tests, so the other weights are rescaled.',
    'Quizzes is 100% of the grade, and adds 85.',
    'That makes 85%, which is shown as 85% B.',
  ]);
});

it('says when the teacher set a term or the final grade', () => {
  const terms = [
    { name: 'Fall', override: 70 },
    { name: 'Spring', override: null },
  ];
  const given = {
    ...course({ termWeights: [50, 50] }, work('One', 9, { term: 1 })),
    terms,
    override: 91,
  };
  expect(words(given)).toEqual(
    expect.arrayContaining([
      'The teacher set this term to 70%.',
      'The work comes to 80%.',
      'The teacher set the final grade to 91% A.',
    ]),
  );
});

it('finds the least score that reaches a letter, as it would be rounded', () => {
  expect(whatItTakes(course({}, work('One', 7), work('Two', null)), B)).toEqual([
    'On the 1 assignment still to come: at least 89%.',
  ]);
  expect(
    whatItTakes(course({}, work('One', 7), work('Two', null, { mark: 'missing' })), B),
  ).toEqual([
    'On one more assignment like Two: full credit would make 57%, short of B.',
    'On the missing work, if it is accepted with no penalty: at least 89%.',
  ]);
});

it('says that a bonus adds nothing while it is alone in its category', () => {
  const bonus = work('Bonus', 5, { totalPoints: 0 });
  const weighted = (...others) => words(course({ method: 'weighted' }, bonus, ...others));
  expect(weighted(work('Exam', 8, { category: 'test' }))[0]).toBe(
    'Bonus is 5 in extra credit, but adds nothing until Quiz has graded work that is worth points.',
  );
  expect(weighted(work('Quiz', 4))[0]).toBe('Bonus adds 5 as extra credit.');
});

it.each([null, [50, 50]])('gives each term’s own grade, with the weights %j', (termWeights) => {
  const carried = { className: 'Period 1', percent: 92, work: [] };
  const terms = [
    { name: 'Fall', override: null, carried },
    { name: 'Spring', override: null, carried: null },
  ];
  expect(words({ ...course({ termWeights }, work('One', 7, { term: 1 })), terms })).toEqual(
    expect.arrayContaining(['Fall: 92% A, given by Period 1.', 'Spring: 70% C.']),
  );
});
