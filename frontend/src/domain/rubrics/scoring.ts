// What giving points or a comment for one criterion changes in a student's grade.
import { today } from '@/lib/dates';
import type { GradedWork } from '../gradebook/course';
import type { Grade, GradeValues } from '../records/records';
import { rubricScore, type Criterion, type Rubric, type RubricMark } from './marks';
import { bestPoints, markFor, runningTotal } from './rubric';

/** Marks outlast their criteria, so that an edit can be undone. This many are kept in all. */
const MAX_MARKS = 60;

export type RubricAttempt = Pick<Grade, 'score' | 'rubricMarks'>;

/** A student's work, and which attempt at it is being scored. */
export interface Scored extends Pick<GradedWork, 'assignment' | 'grade'> {
  rubric: Rubric;
  /** Null for the first attempt. A retake with a new id is made by its first mark. */
  retakeId: string | null;
}

export function attemptOf({ grade, retakeId }: Scored): RubricAttempt {
  if (retakeId === null) return grade;
  return grade.retakes.find(({ id }) => id === retakeId) ?? { score: null, rubricMarks: [] };
}

export function scoreByRubric(scored: Scored): number | null {
  return rubricScore(scored.rubric, attemptOf(scored).rubricMarks, scored.assignment.totalPoints);
}

/** The attempt's score, if it is not the one that its marks give. */
export function typedScore(scored: Scored): number | null {
  const { score } = attemptOf(scored);
  return score === scoreByRubric(scored) ? null : score;
}

/**
 * Null clears the criterion. A full rubric sets the score. A partly filled one gives none, and
 * leaves a typed score as it is.
 */
export function givePoints(scored: Scored, criterion: Criterion, points: number | null) {
  const rubricMarks = withMark(scored, criterion, { points, outOf: bestPoints(criterion) });
  const score = rubricScore(scored.rubric, rubricMarks, scored.assignment.totalPoints);
  if (score === null) return withAttempt(scored, { rubricMarks, score: typedScore(scored) });
  return { ...withAttempt(scored, { rubricMarks, score }), ...onceScored(scored) };
}

export function giveComment(scored: Scored, criterion: Criterion, comment: string | null) {
  const rubricMarks = withMark(scored, criterion, { comment });
  return withAttempt(scored, { rubricMarks, score: attemptOf(scored).score });
}

export function giveScore(scored: Scored, score: number) {
  const { rubricMarks } = attemptOf(scored);
  return { ...withAttempt(scored, { rubricMarks, score }), ...onceScored(scored) };
}

/**
 * Gives an attempt its earlier score again, and its earlier points if that rubric was finished.
 * Comments stay as they are now.
 */
export function putBack(scored: Scored, earlier: RubricAttempt) {
  const { rubric } = scored;
  let { rubricMarks } = attemptOf(scored);
  if (runningTotal(rubric, earlier.rubricMarks).unmarked === 0) {
    rubricMarks = earlier.rubricMarks.map((mark) => {
      const now = rubricMarks.find(({ criterionId }) => criterionId === mark.criterionId);
      return { ...mark, comment: now?.comment ?? null };
    });
  }
  return { ...withAttempt(scored, { rubricMarks, score: earlier.score }), ...onceScored(scored) };
}

/** As when a score is typed in the grid. A retake leaves the work excused, if it is. */
function onceScored({ grade, retakeId }: Scored): Partial<GradeValues> {
  if (retakeId !== null) return grade.mark === 'missing' ? { mark: null } : {};
  const isUndated = grade.submittedDate === null && !grade.late;
  return { mark: null, ...(isUndated && { submittedDate: today() }) };
}

function withMark(scored: Scored, criterion: Criterion, changes: Partial<RubricMark>) {
  const marks = attemptOf(scored).rubricMarks;
  const blank = {
    criterionId: criterion.id,
    points: null,
    outOf: bestPoints(criterion),
    comment: null,
  };
  const mark = { ...(markFor(criterion, marks) ?? blank), ...changes };
  const { criteria } = scored.rubric;
  const inUse = criteria
    .flatMap((each) => (each.id === criterion.id ? mark : (markFor(each, marks) ?? [])))
    .filter(({ points, comment }) => points !== null || comment !== null);
  const unused = marks.filter(({ criterionId }) => criteria.every(({ id }) => id !== criterionId));
  return [...inUse, ...unused].slice(0, MAX_MARKS);
}

/** It always sets `score` beside `rubricMarks`. Otherwise the server would work the score out. */
function withAttempt({ grade, retakeId }: Scored, attempt: RubricAttempt): Partial<GradeValues> {
  if (retakeId === null) return attempt;
  const isNew = grade.retakes.every(({ id }) => id !== retakeId);
  const all = isNew
    ? [...grade.retakes, { id: retakeId, date: today(), ...attempt }]
    : grade.retakes.map((each) => (each.id === retakeId ? { ...each, ...attempt } : each));
  const isBlank = attempt.score === null && attempt.rubricMarks.length === 0;
  return { retakes: isBlank ? all.filter(({ id }) => id !== retakeId) : all };
}
