// A child's attendance in a family's words.
import { plural } from '@/lib/text';
import { lateArrival } from '../attendance/meeting';
import type { Totals } from '../attendance/rules';
import { runInWords } from '../attendance/staffDays';
import type { Schemas } from '../records/records';
import { formatTime } from '../schedule/agenda';

export type ChildDay = Schemas['ChildDay'];
export type AbsenceReport = Schemas['AbsenceReport'];

/** Null for a day that counts as present throughout, such as a field trip. */
export function whatHappened({ state, meetings, leftAt }: ChildDay): string | null {
  if (state === 'absent') return 'Absent';
  if (state === 'tardy') return 'Tardy';
  if (leftAt || meetings.some((it) => it.state === 'absent')) return 'Out for part of the day';
  return meetings.length > 0 ? 'Late to class' : null;
}

export function isExcused({ state, excused, meetings }: ChildDay): boolean {
  if (hasUnexcusedAbsence({ state, excused, meetings })) return false;
  if (state === 'absent' || state === 'tardy' || meetings.length === 0) return excused;
  return meetings.every((it) => it.excused);
}

/** From the day, or from any one class. */
export function hasUnexcusedAbsence(day: Pick<ChildDay, 'state' | 'excused' | 'meetings'>) {
  return [day, ...day.meetings].some(({ state, excused }) => state === 'absent' && !excused);
}

/** The office's code and times, and then each class. */
export function detailsOf(day: ChildDay): string[] {
  const classes = day.meetings.map(({ className, state, arrivedAt }) => {
    if (state === 'absent') return `Absent from ${className}`;
    return `Late to ${className}${arrivedAt ? ` (${formatTime(arrivedAt)})` : ''}`;
  });
  const code = day.codeName && day.codeName !== whatHappened(day) ? [day.codeName] : [];
  return [...code, ...timesOf(day), ...classes];
}

function timesOf({ arrivedAt, leftAt }: Pick<AbsenceReport, 'arrivedAt' | 'leftAt'>): string[] {
  if (arrivedAt && leftAt && !lateArrival({ arrivedAt, leftAt })) {
    return [`Out from ${formatTime(leftAt)} to ${formatTime(arrivedAt)}`];
  }
  return [
    ...(arrivedAt ? [`Late arrival at ${formatTime(arrivedAt)}`] : []),
    ...(leftAt ? [`Early dismissal at ${formatTime(leftAt)}`] : []),
  ];
}

/** Such as 'Absent 3 of 40 days (2 excused), tardy once'. */
export function totalsInWords({ recorded, absent, excused, tardy }: Totals): string {
  const days = plural(recorded, 'day');
  const excuses = excused > 0 ? ` (${excused} excused)` : '';
  const absences = absent > 0 ? `Absent ${absent} of ${days}${excuses}` : `No absences in ${days}`;
  if (tardy === 0) return absences;
  return `${absences}, tardy ${tardy === 1 ? 'once' : `${tardy} times`}`;
}

/** A report that the office has not declined, and that has one of these days. */
export function reportCovering(reports: AbsenceReport[], from: string, to = from) {
  return reports.find((it) => it.status !== 'declined' && it.firstDay <= to && from <= it.lastDay);
}

/** Its days, and its times if it is for part of one. */
export function daysOfReport(
  report: Pick<AbsenceReport, 'firstDay' | 'lastDay' | 'arrivedAt' | 'leftAt'>,
): string {
  const times = timesOf(report);
  const days = runInWords(report.firstDay, report.lastDay);
  return times.length > 0 ? `${days} (${times.join(', ')})` : days;
}
