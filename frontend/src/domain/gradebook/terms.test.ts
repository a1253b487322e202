// One term's figures, export, explanation and report, and a mark in place of a grade.
import { expect, test } from 'vitest';
import { explain } from '../grading/explanation';
import { gradeSentence } from '../grading/gradeSentence';
import { create, enroll, setGrade } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import { replay } from '../records/replay';
import { chosenTerm } from '../schedule/chosenTerm';
import { progressReport } from '../skills/progressReport';
import { findProgress } from '../skills/skillProgress';
import { describeStanding, ownClasses } from '../specialEducation/ownRecord';
import { levelsAtEnd, pastTerm } from '../standards/pastLevels';
import { selectAssignments, selectStandings } from './gradebook';
import { gradesTable } from './gradesTable';
import { termStanding, workInTerm } from './termStanding';

const FALL = { id: 'fall', name: 'Fall', start: '2020-08-24', end: '2020-12-18' };
const SPRING = { id: 'spring', name: 'Spring', start: '2021-01-04', end: '2021-06-11' };

/** Ana has 6 of 10 in the winter break, and 10 of 10 in the spring. */
function school(finals = []) {
  const art = create('class', { name: 'Art', calendar: { terms: [FALL, SPRING], daysOff: [] } });
  const ana = create('student', { name: 'Ana' });
  const work = (title, dueDate, score) => {
    const made = create('assignment', {
      classId: art.id,
      title,
      type: 'quiz',
      totalPoints: 10,
      dueDate,
    });
    return [made, setGrade(made.id, ana.id, { score })];
  };
  const joined = enroll(art.id, ana.id);
  const edits = [
    art,
    ana,
    { ...joined, set: { ...joined.set, finals } },
    ...work('Clay', '2020-12-28', 6),
    ...work('Ink', '2021-02-01', 10),
  ];
  const records = replay(emptyRecords(), [{ at: '2021-03-01T00:00:00Z', edits }]);
  return { records, standing: selectStandings(records)[0] };
}

test('the present term is shown unless the class has the chosen one', () => {
  const art = school().standing.class;
  const shown = (choice, inClass = art) => chosenTerm([inClass], choice, '2020-12-28').term?.name;
  expect(['', 'spring', 'other', 'all'].map((it) => shown(it))).toEqual([
    'Fall',
    'Spring',
    'Fall',
    undefined,
  ]);
  expect(shown('', { ...art, archived: true })).toBeUndefined();
  expect(shown('fall', { ...art, calendar: { terms: [FALL], daysOff: [] } })).toBeUndefined();
});

test('a term has its own grade and last result, beside the year’s grade', () => {
  const { shown, year, last } = termStanding(school().standing, FALL);
  expect([shown.label, year.label, last.assignment.title]).toEqual(['60% D', '80% B', 'Clay']);
});

test('a term’s export has its work, and the year’s ends with each term’s grade', () => {
  const { records, standing } = school([{ term: 'fall', mark: 'incomplete' }]);
  const all = selectAssignments(records);
  const year = gradesTable([standing], all);
  expect(year.rows.at(-1).slice(3)).toEqual(['Incomplete', '', 6, 10, 'Incomplete', 100]);
  const spring = gradesTable([standing], workInTerm(records.class, all, SPRING), SPRING);
  expect(spring.columns.slice(5)).toEqual([
    'Spring Term Grade (%)',
    'Spring Letter',
    'Ink (out of 10)',
  ]);
  expect(spring.rows.at(-1).slice(3)).toEqual(['Incomplete', '', 100, 'A', 10]);
});

test('a mark is shown as the mark, with what the work comes to', () => {
  const { records, standing } = school([
    { term: 'fall', mark: 'incomplete' },
    { term: null, mark: 'pass' },
  ]);
  expect(gradeSentence(standing.course, 0)).toBe(
    'The teacher gave the mark Incomplete in place of a grade; the work itself comes to 60%.',
  );
  expect(explain(standing.course).find(({ title }) => title === 'Result').lines).toEqual([
    'The work comes to 80%.',
    'The teacher gave the mark Pass in place of the final grade.',
  ]);
  expect(ownClasses(records, standing.student.id).map(describeStanding)).toEqual(['Pass']);
});

test('a term’s progress report has the term’s own work and grade', () => {
  const { records, standing } = school();
  const { id } = standing.student;
  const request = { studentId: id, period: FALL, date: '2021-03-01', comments: '' };
  const { classes, grades } = progressReport(records, request, findProgress(records, id), [
    standing,
  ]);
  expect([classes[0].inPeriod.label, grades.length]).toEqual(['60% D', 1]);
});

test('a past term’s level counts the evidence before the next term starts', () => {
  const { standing } = school();
  const evidence = [
    { date: '2021-01-03', level: 2 },
    { date: '2021-01-04', level: 4 },
  ];
  const results = [{ standard: { scale: { mastery: 3 } }, evidence }];
  const past = pastTerm(standing.class, FALL, '2021-01-04');
  const [{ results: then }] = levelsAtEnd({ students: [{ standing, results }] }, past).students;
  expect(then[0].mastery.level).toBe(2);
  expect(pastTerm(standing.class, FALL, '2021-01-03')).toBeNull();
});
