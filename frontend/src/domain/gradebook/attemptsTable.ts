// Every attempt as an export: a row for each student and attempt, with its rubric's marks.
import type { Cell, Table } from '@/lib/table';
import { compareText } from '@/lib/text';
import { exact, roundPercent, sumOf } from '../grading/percent';
import { chosenPlace } from '../grading/retakes';
import { rulesOf } from '../grading/rules';
import type { Class } from '../records/records';
import { namedAttempts, type NamedAttempt } from '../rubrics/attempts';
import type { Rubric, RubricMark } from '../rubrics/marks';
import { markFor, ratingGiven } from '../rubrics/rubric';
import { firstAttemptsDate } from './course';
import type { Result, Standing } from './standing';

const COLUMNS = [
  'Student',
  'School ID',
  'Class',
  'Assignment',
  'Attempt',
  'Date',
  'Score',
  'Out of',
  'Counted',
  'Result',
];
const CRITERION_COLUMNS = ['Criterion', 'Rating', 'Points', 'Out of', 'Comment'];

export function attemptsTable(standings: Standing[]): Table {
  const rows = standings
    .toSorted((a, b) => compareText(a.class.name, b.class.name))
    .flatMap((standing) => standing.results.flatMap((result) => rowsOf(standing, result)));
  const width = rows.reduce((most, { length }) => Math.max(most, length), COLUMNS.length);
  const criteria = Array.from(
    { length: (width - COLUMNS.length) / CRITERION_COLUMNS.length },
    (_, place) => CRITERION_COLUMNS.map((name) => `${name} (${place + 1})`),
  );
  const columns = [...COLUMNS, ...criteria.flat()];
  return { columns, rows: rows.map((row) => columns.map((_, place) => row[place] ?? null)) };
}

function rowsOf({ student, class: inClass }: Standing, result: Result): Cell[][] {
  const { assignment, grade, work } = result;
  const firstDate =
    grade.score === null ? null : (work.attempts?.[0]?.date ?? firstAttemptsDate(work));
  const given = namedAttempts(grade).filter(
    ({ score, rubricMarks }) => score !== null || rubricMarks.length > 0,
  );
  const scored = given.filter(({ score }) => score !== null);
  return given.map((attempt) => [
    student.name,
    student.sisId ?? '',
    inClass.name,
    assignment.title,
    attempt.name,
    attempt.date ?? firstDate,
    attempt.score,
    assignment.totalPoints,
    countedInWords(inClass, result, scored, attempt),
    grade.mark === 'excused' ? 'Excused' : work.score,
    ...markCells(assignment.rubric, attempt.rubricMarks),
  ]);
}

/** Whether the result comes from this attempt. `scored` are the attempts that have a score. */
function countedInWords(
  inClass: Class,
  result: Result,
  scored: NamedAttempt[],
  attempt: NamedAttempt,
) {
  const { grade, work, carriedFrom } = result;
  if (attempt.score === null || grade.mark === 'excused' || carriedFrom) return 'No';
  const { counts } = rulesOf(inClass).retakes;
  // Missing work is a first attempt too, though it has no row.
  const missed = work.attempts?.filter(({ missing }) => missing) ?? [];
  const scores = [...missed, ...scored].map(({ score }) => score ?? 0);
  const chosen = chosenPlace(counts, scores);
  const isMean = counts === 'mean' && scores.length > 1;
  const uncapped = isMean
    ? sumOf(scores.map(exact)).div(scores.length)
    : exact(scores[chosen] ?? 0);
  const isCapped = work.attempts !== undefined && roundPercent(uncapped, 2) !== work.score;

  // A cap never takes the result below the first attempt, which then stands.
  if (isCapped && work.score === scores[0]) return attempt.id === null ? 'Yes' : 'No';
  if (!isMean && attempt !== scored[chosen - missed.length]) return 'No';
  const words = isMean ? 'In the mean' : 'Yes';
  return isCapped && attempt.id !== null ? `${words}, with the cap` : words;
}

function markCells(rubric: Rubric | null | undefined, marks: readonly RubricMark[]): Cell[] {
  if (!rubric || marks.length === 0) return [];
  return rubric.criteria.flatMap((criterion) => {
    const mark = markFor(criterion, marks);
    const rating = ratingGiven(criterion, mark)?.name ?? null;
    return [
      criterion.title,
      rating,
      mark?.points ?? null,
      mark?.outOf ?? null,
      mark?.comment ?? null,
    ];
  });
}
