// A teacher changes her own calendars or timetables, and lessons follow as after a snow day.
import { plural } from '@/lib/text';
import { selectClasses } from '../classes/roster';
import { assignmentsIn } from '../gradebook/gradebook';
import { rulesOf } from '../grading/rules';
import type { Class, Records } from '../records/records';
import { agreedClass } from './agreed';
import { calendarOf, isListed, termAt, type Calendar } from './calendar';
import { follow, type Following } from './follow';
import { Moves } from './moves';

/** Both are by class id. */
export type Calendars = ReadonlyMap<string, Calendar>;
export type Timetables = ReadonlyMap<string, Class['timetable']>;

export function changeCalendars(records: Records, next: Calendars, following: Following): Moves {
  const draft = new Moves();
  for (const inClass of selectClasses(records)) {
    const calendar = next.get(inClass.id);
    if (!calendar) continue;
    const agreed = agreedClass(records, inClass);
    // A snow day that she takes off the calendar is open again.
    const closures = agreed.closures?.filter(
      ({ date }) => isListed(calendar, date) || !isListed(calendarOf(agreed), date),
    );
    follow(records, inClass, { ...agreed, calendar, closures }, following, draft);
    noteChangedTerms(records, inClass, calendar, draft);
    noteLostWeights(inClass, calendar, draft);
  }
  return draft;
}

export function changeTimetables(records: Records, next: Timetables, following: Following): Moves {
  const draft = new Moves();
  for (const inClass of selectClasses(records).filter(({ id }) => next.has(id))) {
    const changed = { ...agreedClass(records, inClass), timetable: next.get(inClass.id) };
    follow(records, inClass, changed, following, draft);
  }
  return draft;
}

function noteChangedTerms(records: Records, inClass: Class, next: Calendar, draft: Moves): void {
  const old = calendarOf(inClass);
  if (old.terms.length === 0 || next.terms.length === 0) return;
  const termOf = (calendar: Calendar, day: string) => calendar.terms[termAt(calendar, day)]?.id;
  const { length } = assignmentsIn(records, inClass.id).filter(
    ({ dueDate }) => termOf(old, dueDate) !== termOf(next, dueDate),
  );
  if (length === 0) return;
  draft.note(`${plural(length, 'assignment')} of ${inClass.name} will count in another term.`);
}

function noteLostWeights(inClass: Class, next: Calendar, draft: Moves): void {
  const count = rulesOf(inClass).termWeights?.length;
  if (count !== calendarOf(inClass).terms.length || count === next.terms.length) return;
  draft.note(`The terms of ${inClass.name} will weigh the same until you give them new weights.`);
}

/**
 * The spans as text to compare. It uses arrays because the server may order an object's keys
 * differently.
 */
function spelled(spans: readonly { name: string; start: string; end: string }[]): string {
  return JSON.stringify(spans.map(({ name, start, end }) => [name, start, end]));
}

/** The teacher's classes that have the same days off as `model`, including `model` itself. */
export function sharingDaysOff(classes: Class[], model: Class): Class[] {
  const { daysOff, provisional = false } = calendarOf(model);
  return classes.filter((each) => {
    const own = calendarOf(each);
    const isSameYear = (own.provisional ?? false) === provisional;
    return !own.ofSchool && isSameYear && spelled(own.daysOff) === spelled(daysOff);
  });
}

/** The teacher's classes of `model`'s year that have no terms, and may be given some. */
export function lackingTerms(classes: Class[], model: Class): Class[] {
  const { provisional = false } = calendarOf(model);
  return classes.filter((each) => {
    const own = calendarOf(each);
    return !own.ofSchool && (own.provisional ?? false) === provisional && own.terms.length === 0;
  });
}

/** The classes of `sharingDaysOff` that also have the same terms. */
export function sharingCalendar(classes: Class[], model: Class): Class[] {
  const termsOf = (each: Class) => {
    const { terms } = calendarOf(each);
    return spelled(terms) + terms.map(({ id }) => id).join();
  };
  return sharingDaysOff(classes, model).filter((each) => termsOf(each) === termsOf(model));
}
