// The whole-day events of an iCalendar file, among which are a school's days off.
import ICAL from 'ical.js';
import { addDaysTo, toDay } from '@/lib/dates';

export interface IcsDay {
  name: string;
  start: string;
  end: string;
  /** Whether its name says that there is no school. */
  isLikely: boolean;
}

const DAYS_BACK = 365;
const DAYS_AHEAD = 730;
const MAX_REPEATS = 2000;
const MAX_NAME = 100;
const DAY_SECONDS = 86_400;
const NO_SCHOOL =
  /no (school|class|student)|clos(ed|ure)|holiday|\bbreak\b|recess|vacation|in-?service|work ?day|non-?student|day off/i;
const STILL_SCHOOL = /resume|reopen|return|early|half|concert|party/i;
const UNREADABLE = 'This is not an iCalendar (.ics) file, or it is damaged.';

/** `leftOut` counts the events that are at a time of day, canceled or far from today. */
export function icsDays(text: string, today: string): { days: IcsDay[]; leftOut: number } {
  const [first, last] = [addDaysTo(today, -DAYS_BACK), addDaysTo(today, DAYS_AHEAD)];
  try {
    const calendar = ICAL.Component.fromString(
      text
        .replace(/\r\n?/g, '\n')
        .replace(/ +$(?!\n[ \t])/gm, '')
        .trim(),
    );
    if (calendar.name !== 'vcalendar') throw new Error(calendar.name);
    const events = calendar.getAllSubcomponents('vevent');
    const changes = events.filter((each) => each.hasProperty('recurrence-id'));
    const found = events
      .filter((each) => !changes.includes(each))
      .map((component) => {
        const exceptions = changes.filter((each) => uidOf(each) === uidOf(component));
        return occurrences(new ICAL.Event(component, { exceptions }), last).filter(
          ({ start, end }) => end >= first && start <= last,
        );
      });
    return {
      days: joinNeighbours(found.flat()),
      leftOut: found.filter((days) => days.length === 0).length,
    };
  } catch (cause) {
    throw new Error(UNREADABLE, { cause });
  }
}

function uidOf(component: ICAL.Component) {
  return component.getFirstPropertyValue('uid');
}

function occurrences(event: ICAL.Event, last: string): IcsDay[] {
  if (!event.component.hasProperty('dtstart')) return [];
  const once = spanOf(event, event.startDate, event.endDate);
  if (!event.isRecurring() || once.length === 0) return once;
  const days: IcsDay[] = [];
  const starts = event.iterator();
  for (let count = 0; count < MAX_REPEATS; count += 1) {
    const next = starts.next() as ICAL.Time | undefined;
    if (!next || next.toString() > last) break;
    const { item, startDate, endDate } = event.getOccurrenceDetails(next) as Occurrence;
    days.push(...spanOf(item, startDate, endDate));
  }
  return days;
}

interface Occurrence {
  item: ICAL.Event;
  startDate: ICAL.Time;
  endDate: ICAL.Time;
}

/** Some programs write a whole day as midnight to midnight, or to a minute before it. */
function spanOf(event: ICAL.Event, from: ICAL.Time, to: ICAL.Time): IcsDay[] {
  const seconds = to.subtractDate(from).toSeconds();
  const days = Math.max(1, Math.round(seconds / DAY_SECONDS));
  // A change of the clocks makes a day an hour longer or shorter.
  const isWholeDays = from.isDate || Math.abs(seconds - days * DAY_SECONDS) <= 3660;
  if (!isWholeDays || event.component.getFirstPropertyValue('status') === 'CANCELLED') return [];

  const isUtc = !from.isDate && from.zone === ICAL.Timezone.utcTimezone && from.hour !== 0;
  const start = isUtc ? toDay(from.toJSDate()) : from.toString().slice(0, 10);
  const summary = String(event.component.getFirstPropertyValue('summary') ?? '');
  const name =
    summary
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, MAX_NAME) || 'No school';
  return [
    {
      name,
      start,
      end: addDaysTo(start, days - 1),
      isLikely: NO_SCHOOL.test(name) && !STILL_SCHOOL.test(name),
    },
  ];
}

/** A break that is listed day by day becomes one entry. */
function joinNeighbours(days: IcsDay[]): IcsDay[] {
  const joined: IcsDay[] = [];
  for (const day of days.toSorted((a, b) => a.start.localeCompare(b.start))) {
    const earlier = joined.findLast(({ name }) => name === day.name);
    if (!earlier || addDaysTo(earlier.end, 1) < day.start) joined.push({ ...day });
    else if (day.end > earlier.end) earlier.end = day.end;
  }
  return joined;
}
