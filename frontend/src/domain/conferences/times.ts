// The times of conferences, on the school's clock: comparing them, sorting them into days, and their words.
import { dayAt, timeAt } from '@/lib/dates';
import { formatSchoolMoment, zoneName } from '@/lib/schoolMoments';
import { t } from '@/lib/words';

export interface Span {
  startsAt: string;
  endsAt: string;
}

export const DAY_PATTERN = 'EEEE, MMMM d';

export function overlap(a: Span, b: Span): boolean {
  return (
    Date.parse(a.startsAt) < Date.parse(b.endsAt) && Date.parse(b.startsAt) < Date.parse(a.endsAt)
  );
}

export function hasPassed(moment: string): boolean {
  return Date.parse(moment) <= Date.now();
}

export function byStart(a: Span, b: Span): number {
  return Date.parse(a.startsAt) - Date.parse(b.startsAt);
}

/** The earliest first. */
export function byDay<Time extends Span>(all: readonly Time[]): { day: string; times: Time[] }[] {
  const days = new Map<string, Time[]>();
  for (const time of all.toSorted(byStart)) {
    const day = dayAt(time.startsAt);
    days.set(day, [...(days.get(day) ?? []), time]);
  }
  return [...days].map(([day, times]) => ({ day, times }));
}

/** Such as '4:15 PM'. */
export function clockTime(moment: string): string {
  return formatSchoolMoment(moment, 'h:mm a');
}

/** Such as '4:15 PM to 4:30 PM'. */
export function spanInWords({ startsAt, endsAt }: Span): string {
  return t('{start} to {end}', { start: clockTime(startsAt), end: clockTime(endsAt) });
}

/** Such as 'Monday, March 8'. */
export function dayInWords({ startsAt }: Span): string {
  return formatSchoolMoment(startsAt, DAY_PATTERN);
}

/** Such as 'Monday, March 8, 4:15 PM'. */
export function startInWords({ startsAt }: Span): string {
  return formatSchoolMoment(startsAt, `${DAY_PATTERN}, h:mm a`);
}

/** Names the school's zone, if the browser's clock differs from it now or at one of these times. */
export function zoneNote(times: readonly Span[]): string | undefined {
  const moments = [Date.now(), ...times.map(({ startsAt }) => Date.parse(startsAt))];
  const isElsewhere = moments.some(
    (moment) => timeAt(moment) !== new Date(moment).toTimeString().slice(0, 5),
  );
  if (!isElsewhere) return undefined;
  return t('Times are in the school’s time zone: {zone}.', { zone: zoneName() });
}
