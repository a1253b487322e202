// Calendar days: 'yyyy-MM-dd' strings with no time zone, which sort and compare as text.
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

/** A part of a pattern, or 'text in quotes'. */
const TOKEN = /([EMdyhma])\1*|'(.*?)'/g;

/**
 * Writes a date as date-fns would, for the tokens listed here. Its `format` and `parseISO` would
 * add to every first load.
 */
function format(date: Date, pattern: string): string {
  if (translator) return translator.formatDate(date, pattern);
  const weekday = WEEKDAYS[date.getDay()];
  const month = MONTHS[date.getMonth()];
  const parts: Partial<Record<string, string | number>> = {
    EEEE: weekday,
    EEE: weekday?.slice(0, 3),
    MMMM: month,
    MMM: month?.slice(0, 3),
    MM: padded(date.getMonth() + 1),
    dd: padded(date.getDate()),
    M: date.getMonth() + 1,
    d: date.getDate(),
    yyyy: padded(date.getFullYear(), 4),
    yy: padded(date.getFullYear() % 100),
    h: date.getHours() % 12 || 12,
    mm: padded(date.getMinutes()),
    a: date.getHours() < 12 ? 'AM' : 'PM',
  };
  return pattern.replace(
    TOKEN,
    (token, _, quoted?: string) => `${quoted ?? parts[token] ?? token}`,
  );
}

function padded(value: number, digits = 2): string {
  return String(value).padStart(digits, '0');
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

/** The zone that days are counted in, or undefined while it is the browser's. */
export function countedZone(): string | undefined {
  return schoolClock?.resolvedOptions().timeZone;
}

/** The school's time of day at a moment, such as '08:05'. */
export function timeAt(moment: number): string {
  const timeZone = countedZone();
  return new Date(moment).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
}

/** The reverse of `parseDay`. For a moment in time, use `dayAt`. */
export function toDay(moment: Date): string {
  return [
    padded(moment.getFullYear(), 4),
    padded(moment.getMonth() + 1),
    padded(moment.getDate()),
  ].join('-');
}

/** Local midnight. `new Date(day)` is UTC midnight, which in America is the day before. */
export function parseDay(day: string): Date {
  return new Date(`${day}T00:00`);
}

export function today(): string {
  return dayAt(Date.now());
}

export function isDay(text: string): boolean {
  // February 30 is read as a day in March, and so comes back as other text.
  return DAY_SHAPE.test(text) && toDay(parseDay(text)) === text;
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
