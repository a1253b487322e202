// A measurable goal's figures and status, in words.
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { ENOUGH_POINTS, trendOf, type Evidence, type Measure, type Point } from './aimLine';

export const PERCENT = '%';

export const GOAL_STATUSES = {
  tooLittle: { label: 'Too little data', tone: 'neutral' },
  offLine: { label: 'Four in a row off the aim line', tone: 'error' },
  behind: { label: 'Trend behind the aim line', tone: 'warning' },
  onLine: { label: 'On track', tone: 'success' },
  reached: { label: 'Target reached', tone: 'success' },
} as const;

export function rounded(value: number): number {
  return Number(value.toFixed(2));
}

export function withUnit({ unit }: Measure, value: number): string {
  return unit === PERCENT ? `${rounded(value)}%` : `${rounded(value)} ${unit}`;
}

export function describeAim(measure: Measure): string {
  const { baseline, target, targetDate } = measure;
  return `From ${baseline} to ${withUnit(measure, target)} by ${formatDay(targetDate)}.`;
}

/** The trend's slope, as it is shown. Null with too few points. */
export function weeklyChange(points: Point[]): number | null {
  const trend = trendOf(points);
  return trend && Number(trend.perWeek.toFixed(1));
}

export function describePoints({ measure, points }: Evidence): string {
  const last = points.at(-1);
  if (!last) return 'No observations.';
  const latest = `Latest: ${withUnit(measure, last.value)} on ${formatDay(last.day, 'MMM d')}.`;
  const observed = `Observed on ${plural(points.length, 'day')}`;
  const change = weeklyChange(points);
  if (change === null) return `${latest} ${observed}; a trend needs ${ENOUGH_POINTS}.`;
  if (change === 0) return `${latest} ${observed}, with a level trend.`;
  return `${latest} ${observed}, ${change > 0 ? 'rising' : 'falling'} by ${Math.abs(change)} a week.`;
}
