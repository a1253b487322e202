// A measurable goal's figures and status, in words.
import { formatDay } from '@/lib/dates';
import { t, tn } from '@/lib/words';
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
  return t('From {baseline} to {target} by {day}.', {
    baseline,
    target: withUnit(measure, target),
    day: formatDay(targetDate),
  });
}

/** The trend's slope, as it is shown. Null with too few points. */
export function weeklyChange(points: Point[]): number | null {
  const trend = trendOf(points);
  return trend && Number(trend.perWeek.toFixed(1));
}

export function describePoints({ measure, points }: Evidence): string {
  const last = points.at(-1);
  if (!last) return t('No observations.');
  const latest = t('Latest: {value} on {day}.', {
    value: withUnit(measure, last.value),
    day: formatDay(last.day, 'MMM d'),
  });
  return `${latest} ${describeTrend(points)}`;
}

function describeTrend(points: Point[]): string {
  const days = tn(points.length, '{count} day', '{count} days');
  const change = weeklyChange(points);
  if (change === null) {
    return t('Observed on {days}; a trend needs {needed}.', { days, needed: ENOUGH_POINTS });
  }
  if (change === 0) return t('Observed on {days}, with a level trend.', { days });
  const values = { days, change: Math.abs(change) };
  return change > 0
    ? t('Observed on {days}, rising by {change} a week.', values)
    : t('Observed on {days}, falling by {change} a week.', values);
}
