// Grade point averages. Mirrors src/records/report_cards/gpa.rs.
import type Fraction from 'fraction.js';
import { exact, roundPercent } from '../grading/percent';
import type { Schemas } from '../records/records';

export type Gpa = Schemas['Gpa'];
export type GpaCourse = Schemas['GpaCourse'];

/** Adds up each course's credits times `worth`. */
function byCredits(courses: GpaCourse[], worth: (course: GpaCourse) => number): Fraction {
  const parts = courses.map((course) => exact(course.credits).mul(exact(worth(course))));
  return parts.reduce((sum, part) => sum.add(part), exact(0));
}

export function gpaOf(courses: GpaCourse[]): Gpa {
  const counted = courses.filter(({ points }) => points !== null);
  const attempted = byCredits(counted, () => 1);
  const points = byCredits(counted, (course) => course.points ?? 0);
  const weighted = points.add(byCredits(counted, ({ passes, weight }) => (passes ? weight : 0)));
  const average = (sum: Fraction) =>
    attempted.equals(0) ? null : roundPercent(sum.div(attempted), 2);
  return {
    courses,
    creditsAttempted: attempted.valueOf(),
    creditsEarned: byCredits(courses, ({ passes }) => Number(passes)).valueOf(),
    points: points.valueOf(),
    weightedPoints: weighted.valueOf(),
    unweighted: average(points),
    weighted: average(weighted),
  };
}
