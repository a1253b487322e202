// What the scores given with a rubric would become under an edited one.
import { isSameValue } from '@/lib/values';
import { exact, roundPercent } from '../grading/percent';
import type { Assignment, Grade, Records } from '../records/records';
import { rubricScore, type Criterion, type Rubric, type RubricMark } from './marks';
import { moveScores, openResults, type MovedScores } from './movedScores';
import { bestPoints, ratingGiven, runningTotal } from './rubric';
import type { RubricAttempt } from './scoring';

export interface Rescoring extends MovedScores {
  /** How many students have marks on the old rubric, and would lack some on the new one. */
  unfinished: number;
}

interface RubricEdit {
  before: Rubric;
  after: Rubric;
  totalPoints: number;
}

/** A rating is known again by its name, or else by its place. Other points keep their share. */
function carriedPoints(mark: RubricMark, given: number, old: Criterion, now: Criterion): number {
  const pointsOf = ({ ratings }: Criterion) => ratings.map(({ points }) => points);
  const isCurrent = mark.outOf === bestPoints(now);
  if (isCurrent && isSameValue(pointsOf(old), pointsOf(now))) return given;

  const rating = ratingGiven(old, mark);
  const [namesake, ...others] = now.ratings.filter(({ name }) => name === rating?.name);
  if (namesake && others.length === 0) return namesake.points;
  const hasAsMany = old.ratings.length === now.ratings.length;
  const inPlace = rating && hasAsMany ? now.ratings[old.ratings.indexOf(rating)] : undefined;
  const share = exact(given).div(exact(mark.outOf));
  return inPlace?.points ?? roundPercent(share.mul(exact(bestPoints(now))), 2);
}

function carriedMark({ before, after }: RubricEdit, mark: RubricMark): RubricMark {
  const [old, now] = [before, after].map(({ criteria }) =>
    criteria.find(({ id }) => id === mark.criterionId),
  );
  if (!old || !now || mark.points === null) return mark;
  return { ...mark, points: carriedPoints(mark, mark.points, old, now), outOf: bestPoints(now) };
}

/** A score that was typed over the rubric's stays, and so does one whose rubric is no longer full. */
export function rescored(edit: RubricEdit, attempt: RubricAttempt): RubricAttempt {
  const { before, after, totalPoints } = edit;
  const rubricMarks = attempt.rubricMarks.map((mark) => carriedMark(edit, mark));
  const isByRubric = attempt.score === rubricScore(before, attempt.rubricMarks, totalPoints);
  const score = isByRubric ? rubricScore(after, rubricMarks, totalPoints) : null;
  return { rubricMarks, score: score ?? attempt.score };
}

function rescoredGrade(edit: RubricEdit, grade: Grade): Grade {
  const first = rescored(edit, grade);
  // A score would override the Missing mark.
  const staysMissing = grade.mark === 'missing' && grade.score === null;
  return {
    ...grade,
    rubricMarks: first.rubricMarks,
    score: staysMissing ? null : first.score,
    retakes: grade.retakes.map((retake) => ({ ...retake, ...rescored(edit, retake) })),
  };
}

function isLeftUnfinished({ before, after }: RubricEdit, { rubricMarks }: RubricAttempt): boolean {
  const isFull = (rubric: Rubric) => runningTotal(rubric, rubricMarks).unmarked === 0;
  return isFull(before) && !isFull(after);
}

export function rescoring(records: Records, assignment: Assignment, after: Rubric): Rescoring {
  const edit = { before: assignment.rubric ?? after, after, totalPoints: assignment.totalPoints };
  const unfinished = openResults(records, assignment).filter(({ result: { grade } }) =>
    [grade, ...grade.retakes].some((attempt) => isLeftUnfinished(edit, attempt)),
  );
  const scores = moveScores(records, assignment, (grade) => rescoredGrade(edit, grade));
  return { ...scores, unfinished: unfinished.length };
}
