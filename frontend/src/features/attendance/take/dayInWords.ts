// A roll's day, as its notices name it.
import { formatDay, today } from '@/lib/dates';

/** With the year, unless it is this one. */
export function dayInWords(date: string): string {
  const isThisYear = date.slice(0, 4) === today().slice(0, 4);
  return formatDay(date, isThisYear ? 'EEEE, MMMM d' : 'EEEE, MMMM d, yyyy');
}
