// Calendar days: 'yyyy-MM-dd' strings with no time zone, which sort and compare as text.
import { format, isValid, parseISO } from 'date-fns';

const DAY_MS = 86_400_000;
const DAY_SHAPE = /^\d{4}-\d{2}-\d{2}$/;

/** The day on which a moment falls in the browser's time zone. */
export function toDay(moment: Date): string {
  return format(moment, 'yyyy-MM-dd');
}

/** Local midnight. `new Date(day)` is UTC midnight, which in America is the day before. */
export function parseDay(day: string): Date {
  return parseISO(day);
}

export function today(): string {
  return toDay(new Date());
}

export function isDay(text: string): boolean {
  return DAY_SHAPE.test(text) && isValid(parseDay(text));
}

/** Formats with a date-fns pattern. Anything that is not a day gives an empty string. */
export function formatDay(day: string, pattern = 'MMM d, yyyy'): string {
  return isDay(day) ? format(parseDay(day), pattern) : '';
}

/** In UTC, where every day has 24 hours. A timetable calls it for each day of a year. */
export function addDaysTo(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** A timestamp from the server, in the browser's time zone. */
export function formatMoment(moment: string, pattern = 'MMM d, yyyy h:mm a'): string {
  return format(moment, pattern);
}
