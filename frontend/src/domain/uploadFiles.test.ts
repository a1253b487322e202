// What is sent to another system for late and missing work, and who cannot be sent.
import { expect, it } from 'vitest';
import { create, enroll, setGrade } from './edits';
import { selectAssignments, selectStandings } from './gradebook';
import { rulesOf } from './grading/rules';
import { emptyRecords } from './kinds';
import { replay } from './replay';
import { canvasFile, powerTeacherFile } from './uploadFiles';

const rules = { ...rulesOf({}), missingPercent: 50, late: { percentPerDay: 10, floorPercent: 0 } };
const art = create('class', { name: 'Art', rules });
const quiz = create('assignment', {
  classId: art.id,
  title: 'Quiz',
  type: 'quiz',
  totalPoints: 20,
  dueDate: '2026-09-14',
  held: true,
});
const ann = create('student', { name: 'Ann Lee', sisId: '007' });
const bo = create('student', { name: 'Bo Ray' });
const edits = [
  ...[art, quiz, ann, bo, enroll(art.id, ann.id), enroll(art.id, bo.id)],
  setGrade(quiz.id, ann.id, { score: 18, late: true, submittedDate: '2026-09-16' }),
  setGrade(quiz.id, bo.id, { mark: 'missing' }),
];
const records = replay(emptyRecords(), [{ at: '2026-09-16T00:00:00Z', edits }]);
const upload = {
  standings: selectStandings(records),
  assignments: selectAssignments(records),
  asCounted: true,
};

it('sends Canvas what each score counts for, or else what was typed', () => {
  const scores = (asCounted) =>
    canvasFile({ ...upload, asCounted })
      .lines.slice(2)
      .map((line) => line.at(-1));
  expect(scores(true)).toEqual([14, 10]);
  expect(scores(false)).toEqual([18, 10]);
});

it('names whoever PowerTeacher Pro cannot match, and work that is held', () => {
  const { lines, warnings } = powerTeacherFile(upload, 'A Teacher');
  expect(lines.slice(8)).toEqual([['007', 'Ann Lee', 14]]);
  expect(warnings).toEqual([
    '1 student left out, since PowerTeacher Pro goes by school ID alone: Bo Ray.',
    'Held from families here, but in this file: Quiz.',
  ]);
});
