// What a change to a class's calendar does to the attendance that it has taken.
import { formatDay } from '@/lib/dates';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import type { Class, Records } from '../records/records';
import { rollsOf, whyClosed } from './rolls';

const DAYS_NAMED = 3;

function daysInWords(dates: string[]): string {
  if (dates.length > DAYS_NAMED) return plural(dates.length, 'day');
  return inWords(dates.map((date) => formatDay(date, 'MMM d')));
}

/** Empty unless a day with a roll call closes or opens. */
export function closingNotes(records: Records, before: Class, after: Class): string[] {
  const taken = [...rollsOf(records, before.id).byDate.keys()];
  const closed = taken.filter((date) => !whyClosed(before, date) && whyClosed(after, date));
  const opened = taken.filter((date) => whyClosed(before, date) && !whyClosed(after, date));
  const note = (dates: string[], effect: string) =>
    dates.length > 0 ? [`Attendance in ${before.name} on ${daysInWords(dates)} ${effect}.`] : [];
  return [...note(closed, 'is kept, but will stop counting'), ...note(opened, 'will count again')];
}
