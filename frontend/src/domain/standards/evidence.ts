// What a score says about a standard. Mirrors src/records/standards/evidence.rs.
import { firstAttemptsDate, type Attempt, type CourseWork } from '../gradebook/course';
import { exact, percentOf, roundPercent } from '../grading/percent';
import type { Assignment, Schemas } from '../records/records';
import { givenFor, totalOf, type RubricMark } from '../rubrics/marks';
import { levelAt, type Scale } from './scale';
import { namesStandard, type Standard } from './tags';

export type Evidence = Schemas['Evidence'];

/** The points from which a level follows. */
interface Basis {
  points: number;
  outOf: number;
  criteria: string[];
  /** Whether each criterion was marked in as many levels as the standard's scale has. */
  isInLevels: boolean;
}

/** The attempts that the student made, with the one attempt of work that was not retaken. */
export function everyAttempt(work: CourseWork): Attempt[] {
  const { attempts, score, rubricMarks = [] } = work;
  if (attempts) return attempts.filter(({ missing }) => !missing);
  return score === null ? [] : [{ date: firstAttemptsDate(work), score, rubricMarks }];
}

/**
 * One piece for each attempt. Late penalties, floors and the cap on retakes are not applied, because
 * they say nothing of what the student knows.
 */
export function evidenceFromWork(
  standard: Standard,
  assignment: Assignment,
  work: CourseWork,
): Evidence[] {
  if (work.mark === 'excused') return [];
  const isTagged = namesStandard(assignment, standard.standardId);
  return everyAttempt(work).flatMap(({ date, score, rubricMarks }, place) => {
    const whole = { points: score, outOf: work.totalPoints, criteria: [], isInLevels: false };
    const basis = byCriteria(standard, assignment, rubricMarks) ?? (isTagged ? whole : null);
    const level = basis && levelOf(basis, standard.scale);
    if (!basis || !level) return [];
    const { points, outOf, criteria } = basis;
    const from = { assignmentId: work.id, attempt: place + 1, points, outOf, criteria };
    return { date, level, title: work.title, work: from };
  });
}

function levelOf({ points, outOf, isInLevels }: Basis, scale: Scale) {
  const percent = percentOf(points, outOf);
  if (!percent) return null;
  if (!isInLevels) return levelAt(scale, roundPercent(percent, 2));
  const mean = roundPercent(percent.mul(scale.levels.length, 100), 2);
  return Math.max(roundPercent(exact(mean)), 1);
}

/** The marked criteria that name the standard, taken together. */
function byCriteria(
  { standardId, scale }: Standard,
  { rubric }: Assignment,
  marks: readonly RubricMark[],
): Basis | null {
  const tagged = rubric?.criteria.filter((criterion) => namesStandard(criterion, standardId));
  const given = givenFor(tagged ?? [], marks);
  if (given.length === 0) return null;
  const { points, outOf } = totalOf(given);
  return {
    points: roundPercent(points, 2),
    outOf: roundPercent(outOf, 2),
    criteria: given.map(({ criterion }) => criterion.title),
    isInLevels:
      rubric?.scoring === 'levels' && given.every((each) => each.outOf === scale.levels.length),
  };
}
