// When a message was sent, in the browser's time zone.
import { isThisYear, isToday } from 'date-fns';
import { formatMoment } from '@/lib/dates';
import { t } from '@/lib/words';

export function clockTime(moment: string): string {
  return formatMoment(moment, 'h:mm a');
}

export function shortTime(moment: string): string {
  if (isToday(moment)) return clockTime(moment);
  return formatMoment(moment, isThisYear(moment) ? 'MMM d' : 'MMM d, yyyy');
}

export function fullTime(moment: string): string {
  if (isToday(moment)) return t('Today, {time}', { time: clockTime(moment) });
  return formatMoment(moment, isThisYear(moment) ? 'MMM d, h:mm a' : 'MMM d, yyyy, h:mm a');
}

/** Today's `time` in `timeZone`, such as '18:00' in Chicago, as a timestamp. */
export function momentIn(timeZone: string, time: string, now: number): string {
  // Swedish writes '2026-09-10 18:00:00'.
  const clockAt = (at: number) => new Date(at).toLocaleString('sv-SE', { timeZone });
  const offsetAt = (at: number) => Date.parse(`${clockAt(at).replace(' ', 'T')}Z`) - at;
  const asIfUtc = Date.parse(`${clockAt(now).slice(0, 10)}T${time}Z`);
  // The second step is for the day on which the clocks change.
  return new Date(asIfUtc - offsetAt(asIfUtc - offsetAt(asIfUtc))).toISOString();
}
