// What the given scores become when an assignment's total points change.
import { exact, roundPercent } from '../grading/percent';
import type { Assignment, Records } from '../records/records';
import { rubricScore } from './marks';
import { moveScores, openResults, type MovedScores } from './movedScores';
import type { RubricAttempt } from './scoring';

/** The new total, and which scores the teacher wants to follow it. */
export interface Rescale {
  totalPoints: number;
  scalesRubric: boolean;
  scalesTyped: boolean;
}

function isByRubric({ rubric, totalPoints }: Assignment, attempt: RubricAttempt): boolean {
  return !!rubric && attempt.score === rubricScore(rubric, attempt.rubricMarks, totalPoints);
}

/** There is no proportion to or from 0 points. */
export function canScaleTyped(assignment: Assignment, totalPoints: number): boolean {
  return assignment.totalPoints > 0 && totalPoints > 0;
}

export function rescaledScore(assignment: Assignment, rescale: Rescale, attempt: RubricAttempt) {
  const { totalPoints, scalesRubric, scalesTyped } = rescale;
  const { score, rubricMarks } = attempt;
  if (score === null) return null;
  if (assignment.rubric && isByRubric(assignment, attempt)) {
    return scalesRubric ? rubricScore(assignment.rubric, rubricMarks, totalPoints) : score;
  }
  if (!scalesTyped || !canScaleTyped(assignment, totalPoints)) return score;
  return roundPercent(exact(score).mul(exact(totalPoints)).div(exact(assignment.totalPoints)), 2);
}

export function rescaling(records: Records, assignment: Assignment, rescale: Rescale): MovedScores {
  const scaled = <Attempt extends RubricAttempt>(attempt: Attempt): Attempt => {
    return { ...attempt, score: rescaledScore(assignment, rescale, attempt) };
  };
  return moveScores(records, { ...assignment, totalPoints: rescale.totalPoints }, (grade) => {
    return { ...scaled(grade), retakes: grade.retakes.map(scaled) };
  });
}

/** The scored attempts that can be rescaled, by where their scores came from. */
export function scalableAttempts(records: Records, assignment: Assignment) {
  const all = openResults(records, assignment)
    .flatMap(({ result: { grade } }) => [grade, ...grade.retakes])
    .filter(({ score }) => score !== null);
  return {
    byRubric: all.filter((attempt) => isByRubric(assignment, attempt)),
    typed: all.filter((attempt) => !isByRubric(assignment, attempt)),
  };
}
