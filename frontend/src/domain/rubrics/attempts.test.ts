// Several attempts under a new total, in a preview, and in the export.
import { expect, it } from 'vitest';
import { attemptsTable } from '../gradebook/attemptsTable';
import { standingsIn } from '../gradebook/gradebook';
import { edited } from '../gradebook/linked/changes';
import type { RetakeRule } from '../grading/policy';
import { DEFAULT_RULES } from '../grading/rules';
import { create, enroll, setGrade, update } from '../records/edits';
import { emptyRecords } from '../records/kinds';
import type { Assignment } from '../records/records';
import type { Rubric } from './marks';
import { movedInWords } from './movedScores';
import { rescaledScore, rescaling } from './rescaling';

const BIO = '00000000-0000-4000-8000-000000000001';
const LAB_ID = '00000000-0000-4000-8000-000000000002';
const ratings = [3, 1].map((points) => ({ name: `Level ${points}`, points }));
const rubric: Rubric = {
  title: 'Lab',
  scoring: 'points',
  criteria: [{ id: 'data', title: 'Data', ratings }],
};
const rubricMarks = [{ criterionId: 'data', points: 1, outOf: 3, comment: 'Add units' }];
const LAB = {
  classId: BIO,
  title: 'Lab',
  type: 'quiz',
  totalPoints: 50,
  dueDate: '2020-09-11',
  rubric,
} as const;

/** Ana has a first attempt with the rubric's marks, and a typed retake of 45. */
function recordsWith(retakes: RetakeRule, score = 16.67) {
  const retake = { id: 'again', date: '2020-09-14', score: 45, rubricMarks: [] };
  return edited(emptyRecords(), [
    create('class', { name: 'Biology' }, BIO),
    update('class', BIO, { rules: { ...DEFAULT_RULES, retakes } }),
    create('student', { name: 'Ana' }, 'ana'),
    enroll(BIO, 'ana'),
    create('assignment', LAB, LAB_ID),
    setGrade(LAB_ID, 'ana', { score, rubricMarks, retakes: [retake] }),
  ]);
}

it.each([
  { score: 16.67, totalPoints: 100, scalesRubric: true, scalesTyped: false, to: 33.33 },
  { score: 16.67, totalPoints: 100, scalesRubric: false, scalesTyped: true, to: 16.67 },
  { score: 20, totalPoints: 100, scalesRubric: true, scalesTyped: false, to: 20 },
  { score: 20, totalPoints: 100, scalesRubric: true, scalesTyped: true, to: 40 },
  { score: 20, totalPoints: 0, scalesRubric: true, scalesTyped: true, to: 20 },
  { score: null, totalPoints: 100, scalesRubric: true, scalesTyped: true, to: null },
])('$score of 50 becomes $to of $totalPoints', ({ score, to, ...rescale }) => {
  expect(rescaledScore(LAB as Assignment, rescale, { score, rubricMarks })).toBe(to);
});

it('a preview names the attempt, and gives what counts', () => {
  const records = recordsWith({ counts: 'mean', capPercent: null });
  const rescale = { totalPoints: 150, scalesRubric: true, scalesTyped: false };
  const { moved } = rescaling(records, records.assignment[LAB_ID] as Assignment, rescale);
  expect(moved.map(movedInWords)).toEqual([
    { name: 'Ana', attempt: 'first attempt', from: '16.67', to: '50 (what counts: 30.84 → 47.5)' },
  ]);
});

it('the export has a row for each attempt, with its marks', () => {
  const records = recordsWith({ counts: 'highest', capPercent: null });
  const { rows } = attemptsTable(standingsIn(records, BIO));
  expect(rows.map((row) => row.join())).toEqual([
    'Ana,,Biology,Lab,First attempt,2020-09-11,16.67,50,No,45,Data,Level 1,1,3,Add units',
    'Ana,,Biology,Lab,Retake 1,2020-09-14,45,50,Yes,45,,,,,',
  ]);
});

it.each([
  { counts: 'latest', capPercent: null, first: 50, counted: ['No', 'Yes'] },
  { counts: 'mean', capPercent: null, first: 20, counted: ['In the mean', 'In the mean'] },
  { counts: 'highest', capPercent: 80, first: 20, counted: ['No', 'Yes, with the cap'] },
  { counts: 'highest', capPercent: 80, first: 42, counted: ['Yes', 'No'] },
] as const)(
  'the export says what counted by $counts, after $first',
  ({ first, counted, ...rule }) => {
    const { columns, rows } = attemptsTable(standingsIn(recordsWith(rule, first), BIO));
    expect(rows.map((row) => row[columns.indexOf('Counted')])).toEqual(counted);
  },
);
