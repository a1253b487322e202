// Typing in a cell that has, or is getting, a retake; and the words for the attempts.
import { expect, test } from 'vitest';
import { courseOf, courseWork } from '../gradebook/course';
import { describeEdit } from '../records/describeEdit';
import { setGrade } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { BLANK_GRADE } from '../records/records';
import { whichCounts } from './attemptWords';
import { entryText, extraCreditIn, readEntry, withChanges } from './entry';
import { explain } from './explanation';
import { gradeSentence } from './gradeSentence';
import { keptRubric } from './keptRubric';
import { whatItTakes } from './reaching';

const ART = { name: 'Art' };
const QUIZ = { title: 'Quiz', type: 'quiz', totalPoints: 20, dueDate: '2020-09-11' };
const retake = (score, day = 18) => ({
  id: `r${day}`,
  date: `2020-09-${day}`,
  score,
  rubricMarks: [],
});
const work = (grade, assignment = QUIZ) => ({ assignment, grade: { ...BLANK_GRADE, ...grade } });
const RETAKEN = work({ score: 12, retakes: [retake(18)] });
const counted = (graded) => courseWork(ART, graded, '2020-10-01');

function after(text, before, choice?) {
  const { changes, problem } = readEntry(text, ART, before, false, choice);
  if (problem) return problem;
  const { score, mark, retakes } = withChanges(before, changes).grade;
  return [score, ...retakes.map((each) => each.score), ...(mark ? [mark] : [])];
}

test.each(['r18', 'R 90%', 'retake 9/10'])(
  '%s adds a retake and keeps the first attempt',
  (text) => {
    expect(after(text, work({ score: 12 }))).toEqual([12, 18]);
  },
);

test('a retake needs a score and something to retake, and missing work will do', () => {
  expect(after('r', work({ score: 12 }))).toMatch(/needs a score/);
  expect(after('r18', work({}))).toMatch(/no first attempt/);
  expect(after('r18', work({ mark: 'excused' }))).toMatch(/excused/);
  expect(after('r18', work({ mark: 'missing' }))).toEqual([null, 18, 'missing']);
  expect(entryText(ART, work({ mark: 'missing', retakes: [retake(18)] }))).toBe('18');
  expect(extraCreditIn(readEntry('r81', ART, RETAKEN))).toBe(81);
});

test.each([
  ['15', { retake: [12, 18, 15], last: [12, 15], first: [15, 18] }],
  ['', { last: [12], all: [null] }],
  ['m', { all: [null, 'missing'] }],
  ['ex', { first: [12, 18, 'excused'] }],
])('“%s” over several attempts asks, and does what she chooses', (text, outcomes) => {
  const { problem, choices } = readEntry(text, ART, RETAKEN);
  expect(problem).toBe('It was retaken (12, then 18).');
  const done = Object.values(choices).map((choice) => [choice, after(text, RETAKEN, choice)]);
  expect(Object.fromEntries(done)).toEqual(outcomes);
});

test('the shown result, or a late mark, changes no attempt', () => {
  expect(readEntry('18', ART, RETAKEN)).toEqual({ changes: {} });
  const late = withChanges(RETAKEN, readEntry('L2', ART, RETAKEN).changes);
  expect([entryText(ART, late), late.grade.score]).toEqual(['18 L2', 12]);
  expect(after('18', withChanges(RETAKEN, { mark: 'excused' }))).toEqual([12, 18]);
});

test('another score keeps a filled rubric, and says so', () => {
  const lab = { ...QUIZ, rubric: { criteria: [{ id: 'a' }] } };
  const filled = work({ score: 15, rubricMarks: [{ criterionId: 'a', points: 3, outOf: 4 }] }, lab);
  const { changes } = readEntry('17', ART, filled);
  expect(changes).not.toHaveProperty('rubricMarks');
  expect(keptRubric(filled, changes)).toBe(
    'The rubric’s marks are kept, and come to 15. The score is 17',
  );
});

test.each([
  ['highest', null, 12, 'The highest (attempt 2) counts: 19 of 20.'],
  ['mean', null, 12, 'Their mean counts: 15.5 of 20.'],
  [
    'latest',
    80,
    12,
    'The latest (attempt 2) is 19, but a retake earns at most 80%, so it counts as 16 of 20.',
  ],
  [
    'highest',
    80,
    18,
    'The highest (attempt 2) is 19, but a retake earns at most 80%, so the first attempt’s 18 of 20 stands.',
  ],
])('says which counted: %s, cap %s, first %s', (counts, capPercent, score, words) => {
  const retaken = counted(work({ score, retakes: [retake(19)] }));
  expect(whichCounts({ counts, capPercent }, retaken)).toBe(words);
});

test('the explanation lists the attempts, and a what-if does not repeat them', () => {
  const course = courseOf(ART, [], [counted(RETAKEN)]);
  expect(explain(course).find(({ title }) => title === 'Retakes').lines).toEqual([
    'Quiz: 12 on Sep 11, then 18 on Sep 18. The highest (attempt 2) counts: 18 of 20.',
  ]);
  expect(whatItTakes(course, { letter: 'A', from: 93 })[0]).toMatch(/at least 95%/);
});

test('a mean that is rounded for show is not called a penalty', () => {
  const inClass = { rules: { retakes: { counts: 'mean', capPercent: null } } };
  const thirds = work({ score: 12, retakes: [retake(13), retake(13, 19)] });
  const course = courseOf(inClass, [], [courseWork(inClass, thirds, '2020-10-01')]);
  expect(gradeSentence(course)).toBe('This grade is the score on 1 assignment.');
});

test('an edit of retakes and marks is put in words', () => {
  const rubricMarks = [{ criterionId: 'a', points: 3, outOf: 4, comment: 'Label it' }];
  const id = '00000000-0000-4000-8000-000000000002';
  const words = describeEdit(
    emptyRecords(),
    setGrade(id, 'Ana', { retakes: [retake(18)], rubricMarks }),
  );
  expect(words).toContain('Retakes: 18 on Sep 18, 2020\nRubric marks: 3 of 4, “Label it”');
});
