// Calendar days: 'yyyy-MM-dd' strings with no time zone, which sort and compare as text.
import { isValid, lightFormat, parseISO } from 'date-fns';
import { translator } from './words';

const DAY_MS = 86_400_000;
const DAY_SHAPE = /^\d{4}-\d{2}-\d{2}$/;

const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const MONTHS = [
  'January',
  'February',
  'March',
  'April',
  'May',
  'June',
  'July',
  'August',
  'September',
  'October',
  'November',
  'December',
];

/**
 * `lightFormat`, with English names for EEE, EEEE, MMM and MMMM. The full `format` would add its
 * locale and time zone code to every first load.
 */
function format(date: Date, pattern: string): string {
  if (translator) return translator.formatDate(date, pattern);
  const named = pattern.replace(/E{3,4}|M{3,4}/g, (token) => {
    const name = (token.startsWith('E') ? WEEKDAYS[date.getDay()] : MONTHS[date.getMonth()]) ?? '';
    return `'${token.length === 3 ? name.slice(0, 3) : name}'`;
  });
  return lightFormat(date, named);
}

/** Null while days are the browser's own. */
let schoolClock: Intl.DateTimeFormat | null = null;

/** Makes `today` and `dayAt` count in this zone. Null, or a zone unknown here, means the browser's. */
export function countDaysIn(timeZone: string | null): void {
  const parts = { year: 'numeric', month: '2-digit', day: '2-digit' } as const;
  try {
    schoolClock = timeZone ? new Intl.DateTimeFormat('en-US', { timeZone, ...parts }) : null;
  } catch {
    schoolClock = null;
  }
}

/** The school's day at a moment, such as a timestamp from the server. */
export function dayAt(moment: string | number): string {
  const date = new Date(moment);
  if (!schoolClock) return toDay(date);
  const parts = schoolClock.formatToParts(date);
  const part = (name: string) => parts.find(({ type }) => type === name)?.value;
  return [part('year'), part('month'), part('day')].join('-');
}

/** The school's time of day at a moment, such as '08:05'. */
export function timeAt(moment: number): string {
  const timeZone = schoolClock?.resolvedOptions().timeZone;
  return new Date(moment).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
}

/** The reverse of `parseDay`. For a moment in time, use `dayAt`. */
export function toDay(moment: Date): string {
  return lightFormat(moment, 'yyyy-MM-dd');
}

/** Local midnight. `new Date(day)` is UTC midnight, which in America is the day before. */
export function parseDay(day: string): Date {
  return parseISO(day);
}

export function today(): string {
  return dayAt(Date.now());
}

export function isDay(text: string): boolean {
  return DAY_SHAPE.test(text) && isValid(parseDay(text));
}

/** Formats with a pattern of `format`. Anything that is not a day gives an empty string. */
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
  return format(new Date(moment), pattern);
}
