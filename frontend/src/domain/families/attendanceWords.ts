// A child's attendance in a family's words.
import { msg, t, tn } from '@/lib/words';
import { lateArrival } from '../attendance/meeting';
import type { Totals } from '../attendance/rules';
import { runInWords } from '../attendance/staffDays';
import type { Schemas } from '../records/records';
import { formatTime } from '../schedule/agenda';
import { codeInWords } from './shippedWords';

export type ChildDay = Schemas['ChildDay'];
export type AbsenceReport = Schemas['AbsenceReport'];

/** In English, for `t`. Null for a day that counts as present throughout, such as a field trip. */
export function whatHappened({ state, meetings, leftAt }: ChildDay) {
  if (state === 'absent') return msg('Absent');
  if (state === 'tardy') return msg('Tardy');
  if (leftAt || meetings.some((it) => it.state === 'absent')) {
    return msg('Out for part of the day');
  }
  return meetings.length > 0 ? msg('Late to class') : null;
}

const MARKED_TODAY = {
  Absent: msg('{name} is marked absent today'),
  Tardy: msg('{name} is marked tardy today'),
  'Out for part of the day': msg('{name} is marked out for part of the day today'),
  'Late to class': msg('{name} is marked late to class today'),
};

export function markedToday(name: string, day: ChildDay): string | null {
  const happened = whatHappened(day);
  return happened && t(MARKED_TODAY[happened], { name });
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
    if (state === 'absent') return t('Absent from {className}', { className });
    if (!arrivedAt) return t('Late to {className}', { className });
    return t('Late to {className} ({time})', { className, time: formatTime(arrivedAt) });
  });
  const code =
    day.codeName && day.codeName !== whatHappened(day) ? [codeInWords(day.codeName)] : [];
  return [...code, ...timesOf(day), ...classes];
}

function timesOf({ arrivedAt, leftAt }: Pick<AbsenceReport, 'arrivedAt' | 'leftAt'>): string[] {
  if (arrivedAt && leftAt && !lateArrival({ arrivedAt, leftAt })) {
    return [
      t('Out from {start} to {end}', { start: formatTime(leftAt), end: formatTime(arrivedAt) }),
    ];
  }
  return [
    ...(arrivedAt ? [t('Late arrival at {time}', { time: formatTime(arrivedAt) })] : []),
    ...(leftAt ? [t('Early dismissal at {time}', { time: formatTime(leftAt) })] : []),
  ];
}

/** Such as 'Absent 3 of 40 days (2 excused), tardy once'. */
export function totalsInWords(totals: Totals): string {
  const absences = absencesInWords(totals);
  if (totals.tardy === 0) return absences;
  return tn(totals.tardy, '{absences}, tardy once', '{absences}, tardy {count} times', {
    absences,
  });
}

function absencesInWords({ recorded, absent, excused }: Totals): string {
  if (absent === 0)
    return tn(recorded, 'No absences in {count} day', 'No absences in {count} days');
  if (excused === 0) {
    return tn(recorded, 'Absent {absent} of {count} day', 'Absent {absent} of {count} days', {
      absent,
    });
  }
  return tn(
    recorded,
    'Absent {absent} of {count} day ({excused} excused)',
    'Absent {absent} of {count} days ({excused} excused)',
    { absent, excused },
  );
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
