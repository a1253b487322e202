// A goal's observations, and the points that they give.
import { mean } from '@/lib/mean';
import { gradeOf } from '../gradebook';
import { percentOf, roundPercent } from '../grading/percent';
import { live } from '../live';
import type { Fields, Records, Row } from '../records';
import { isInRange, type DayRange } from '../reportPeriod';
import { type Evidence, type Measure, type Point } from './aimLine';
import { rounded } from './words';

export type Observation = Row<'observation'>;

/** Oldest first. */
export function observationsOn(records: Records, planId: string, measure: Measure): Observation[] {
  return live(records, 'observation')
    .filter((each) => each.planId === planId && each.measureId === measure.id)
    .map((each) => withLinkedScore(records, each))
    .sort((a, b) => a.date.localeCompare(b.date));
}

/** For a teacher who has the gradebook, ahead of the server's copy. */
function withLinkedScore(records: Records, observation: Observation): Observation {
  const assignment = records.assignment[observation.assignmentId ?? ''];
  if (!assignment || records.class[assignment.classId]?.archived) return observation;
  const { score, mark } = gradeOf(records.grade, assignment.id, observation.studentId);
  const counts = mark !== 'excused' && assignment.deletedAt === null && assignment.totalPoints > 0;
  const percent = counts ? percentOf(score, assignment.totalPoints) : null;
  return { ...observation, date: assignment.dueDate, value: percent && roundPercent(percent, 2) };
}

/** Oldest first. Observations of one day are averaged into one point. */
export function pointsOf(observations: Fields<'observation'>[]): Point[] {
  const byDay = new Map<string, number[]>();
  for (const { date, value, tried } of observations) {
    if (typeof value !== 'number') continue;
    byDay.set(date, [...(byDay.get(date) ?? []), tried ? (100 * value) / tried : value]);
  }
  return [...byDay]
    .map(([day, values]) => ({ day, value: rounded(mean(values)) }))
    .sort((a, b) => a.day.localeCompare(b.day));
}

export function evidenceFor(
  records: Records,
  planId: string,
  measure: Measure,
  range?: DayRange,
): Evidence {
  const points = pointsOf(observationsOn(records, planId, measure));
  return { measure, points: points.filter(({ day }) => !range || isInRange(day, range)) };
}
