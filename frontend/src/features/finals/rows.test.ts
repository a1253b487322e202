import { expect, test } from 'vitest';
import type { Final } from '@/domain/gradebook/course';
import { setFinal } from '@/domain/gradebook/finals';
import { rulesOf } from '@/domain/grading/rules';
import { describeEdit } from '@/domain/records/describeEdit';
import { create, enroll, setGrade, update, type Edit } from '@/domain/records/edits';
import { emptyRecords } from '@/domain/records/kinds';
import { undoOf } from '@/domain/records/overtaken';
import type { Class, Enrollment } from '@/domain/records/records';
import { replay } from '@/domain/records/replay';
import { unlockAdvice } from '@/domain/reportCards/refusedFinals';
import { BUILT_IN_SKILLS } from '@/domain/skills/builtInSkills';
import { findingsOf } from './closing/findings';
import { moveIntoTerm } from './courseFinals';
import { yearNote } from './finalNotes';
import { countLevels } from './levels';
import { periodFor } from './period';
import { hasLeftEarly, sheetOf } from './rows';

const terms = [
  { id: 'fall', name: 'Fall', start: '2020-09-01', end: '2020-12-18' },
  { id: 'spring', name: 'Spring', start: '2020-12-19', end: '2021-06-10' },
];
const art = create('class', { name: 'Art', calendar: { terms, daysOff: [] } });
const ana = create('student', { name: 'Ana' });
const seat = enroll(art.id, ana.id);
const work = (dueDate: string) =>
  create('assignment', { classId: art.id, title: 'Quiz', type: 'quiz', totalPoints: 100, dueDate });
const [fallQuiz, springQuiz] = [work('2020-10-01'), work('2021-03-01')];
const scored = setGrade(fallQuiz.id, ana.id, { score: 90 });
const given = (...finals: Final[]) => update('enrollment', seat.id, { finals });

function sheet(term: string, ...more: Edit[]) {
  const edits = [art, ana, seat, fallQuiz, springQuiz, ...more];
  const records = replay(emptyRecords(), [{ at: '2020-09-01T08:00:00.000Z', edits }]);
  const inClass = records.class[art.id] as Class;
  const period = periodFor(inClass, term, '2021-04-01');
  const { rows, leavers } = sheetOf(records, inClass, period, false);
  const notes = rows.map(({ figures }) => yearNote(figures, period));
  const enrollment = records.enrollment[seat.id] as Enrollment;
  return {
    records,
    enrollment,
    period,
    rows,
    leavers,
    notes,
    found: findingsOf(inClass, period, rows),
  };
}

test('the whole course’s finals move only into a blank of the term, and Undo moves them back', () => {
  const before = given(
    { term: null, percent: 95, comment: 'Old' },
    { term: 'fall', comment: 'Own' },
  );
  const { rows } = sheet('fall', before);
  expect(moveIntoTerm(rows, 'comment', 'fall').edits).toEqual([]);
  const step = moveIntoTerm(rows, 'percent', 'fall');
  expect(sheet('fall', before, ...step.edits).enrollment.finals).toMatchObject([
    { percent: null, comment: 'Old' },
    { percent: 95, comment: 'Own' },
  ]);
  const [undone] = sheet('fall', before, ...step.edits, ...undoOf(step)).rows;
  expect([undone?.figures.year.percent, undone?.figures.given.percent]).toEqual([95, undefined]);
});

test('a student who left after the course ended has an ordinary row', () => {
  const left = [scored, update('enrollment', seat.id, { endedOn: '2020-12-22' })];
  const ends = update('class', art.id, { endsWith: 'fall' });
  expect(sheet('course', ...left).leavers).toHaveLength(1);
  expect(sheet('course', ...left, ends).rows).toHaveLength(1);
  expect(sheet('spring', ends).period.id).toBe('fall');
});

test('a student has left early if she missed the last days of the course', () => {
  function leftEarly(endedOn: string) {
    const left = update('enrollment', seat.id, { endedOn });
    const { rows } = sheet('course', setGrade(springQuiz.id, ana.id, { score: 80 }), left);
    return rows.map(({ figures }) => hasLeftEarly(figures.standing));
  }
  expect([leftEarly('2021-04-01'), leftEarly('2021-06-08')]).toEqual([[true], [false]]);
});

test('the check leaves out the blanks of a student who has left', () => {
  expect(sheet('fall').found.ungraded).toHaveLength(1);
  const left = update('enrollment', seat.id, { endedOn: '2020-12-22' });
  expect(sheet('fall', left).found.ungraded).toEqual([]);
});

test('the check lists a far override, a late joiner, and a student with no level', () => {
  const far = (percent: number) => sheet('fall', scored, given({ term: 'fall', percent })).found;
  expect([far(60).farOverrides.length, far(61).farOverrides.length]).toEqual([1, 0]);

  const joined = update('enrollment', seat.id, { startedOn: '2021-01-10' });
  expect(sheet('spring', joined).found.lateJoiners).toHaveLength(1);
  expect(sheet('spring', joined, given({ term: 'fall', percent: 80 })).found.lateJoiners).toEqual(
    [],
  );

  const rules = { ...rulesOf({} as Class), byStandards: true };
  const skillId = BUILT_IN_SKILLS[0]?.id ?? '';
  const inSpring = [
    update('class', art.id, { rules }),
    create('classStandard', { classId: art.id, standardId: skillId, name: 'Reads aloud' }),
    create('progressRecord', {
      classId: art.id,
      studentId: ana.id,
      skillId,
      date: '2021-02-01',
      level: 'Advanced',
    }),
  ];
  expect(sheet('fall', ...inSpring).found.noLevel).toHaveLength(1);
  expect(countLevels(sheet('spring', ...inSpring).rows[0]?.figures.levels ?? [])).toBe(
    '1 Advanced',
  );
});

test('a term’s Incomplete is said to reach the year, unless the year has its own final', () => {
  const incomplete: Final = { term: 'fall', mark: 'incomplete' };
  expect(sheet('fall', given(incomplete)).notes[0]).toContain('The year is Incomplete');
  expect(sheet('course', given(incomplete)).notes[0]).toContain('the Incomplete in Fall');
  const decided = given(incomplete, { term: null, percent: 80 });
  expect(sheet('fall', decided).notes[0]).toContain('does not change');
  expect(sheet('course', decided).notes).toEqual([null]);
});

test('a refused comment is headed Finals, and says who can unlock its term', () => {
  const closed = update('class', art.id, { lockedTerms: ['fall'], closedTerms: ['fall'] });
  const { records, enrollment } = sheet('fall', closed);
  const comment = (term: string) => setFinal(enrollment, term, { comment: 'Late' });
  expect(describeEdit(records, comment('fall'))).toMatch(/^Finals\n/);
  expect(unlockAdvice(records, comment('fall'))).toContain('Ask the office to reopen Fall');
  expect(unlockAdvice(records, comment('spring'))).toBeNull();
});
