// The terms for which the demo's school issues cards, and the classes that have a part in each. Mirrors
// report_term.rs and term_class.rs in src/records/report_cards.
import { live, rowsOfClass } from '@/domain/records/live';
import type { Class, Records, Schemas } from '@/domain/records/records';
import { termClassOf, yearOfTerms, type TermClass } from '@/domain/reportCards/termClass';
import { isLike, ownTerm } from '@/domain/reportCards/termPlaces';
import { demoCalendar } from '@/domain/sample/demoCalendar';
import { demoId } from '@/domain/sample/invent';
import { calendarOf, termAt, type Term } from '@/domain/schedule/calendar';
import { compareText } from '@/lib/text';
import { schoolYear } from '../answers/calendar';
import { teachersOf } from '../sampleStaff';
import { found } from '../schoolRecords';
import { schoolCards } from './cardSettings';

export interface ReportTerm {
  id: string;
  term: Term;
  /** All the terms of its year, and its index among them. */
  terms: Term[];
  place: number;
  year: string;
  isOfThisYear: boolean;
}

export interface ClosingClass extends TermClass {
  /** The class's own term, if the class is under way in the card's. */
  running: Term | null;
  /** Whether it has no work, level or final so far. It is then on no card. */
  isEmpty: boolean;
}

function termsOfYear(terms: Term[], isOfThisYear: boolean): ReportTerm[] {
  const year = yearOfTerms(terms) ?? '';
  return terms.map((term, place) => {
    return { id: demoId(term.id + term.start), term, terms, place, year, isOfThisYear };
  });
}

export const SAMPLE_TERMS = termsOfYear(demoCalendar().terms, false);

/** The terms that cards may name. They outlast a rollover, and keep their ids when dates change. */
let kept = SAMPLE_TERMS;

/** This year's in order, and then the earlier ones. */
export function reportTerms(): ReportTerm[] {
  const earlier = new Set(kept);
  const present = termsOfYear(schoolYear.calendar.terms, true).map((report) => {
    const same = [...earlier].find(({ term }) => isLike(term, report.term));
    if (same) earlier.delete(same);
    return { ...report, id: same?.id ?? report.id };
  });
  return [...present, ...earlier];
}

export function keepTerms(): void {
  kept = reportTerms().map((report) => ({ ...report, isOfThisYear: false }));
}

export function reportTerm(id: string): ReportTerm {
  return found(reportTerms().find((report) => report.id === id));
}

export const teacherNames = (classId: string) => teachersOf(classId).map(({ name }) => name);

export function classesByName(records: Records): Class[] {
  return live(records, 'class').toSorted((a, b) => compareText(a.name, b.name));
}

function closingClass(records: Records, report: ReportTerm, termClass: TermClass) {
  const { class: inClass, places } = termClass;
  const enrollments = live(records, 'enrollment').filter(({ classId }) => classId === inClass.id);
  const soFar = places.slice(0, report.place + 1).filter((place) => place !== null);
  if (enrollments.length === 0 || soFar.length === 0) return null;

  const dates = [
    ...rowsOfClass(records, 'assignment', inClass.id).map(({ dueDate }) => dueDate),
    ...rowsOfClass(records, 'progressRecord', inClass.id).map(({ date }) => date),
  ];
  const hasWork = dates.some((day) => termAt(calendarOf(inClass), day) <= Math.max(...soFar));
  const isEmpty = !hasWork && !enrollments.some(({ finals }) => finals?.length);
  const { start, end } = report.term;
  const allStartLater = enrollments.every(({ startedOn }) => startedOn && end < startedOn);
  const startsLater = isEmpty && (dates.length > 0 || allStartLater);
  const isUnderWay =
    !startsLater && enrollments.some(({ endedOn }) => !endedOn || start <= endedOn);
  const own = ownTerm(inClass, places, report.place);
  return { ...termClass, isEmpty, running: own && isUnderWay ? own.term : null };
}

/** The year's classes that have had a student and are not left off the cards, by name. */
export function closingClasses(
  records: Records,
  report: ReportTerm,
  listings: ReadonlyMap<string, Schemas['ClassListing']> = schoolCards.listings,
): ClosingClass[] {
  return classesByName(records)
    .map((each) => termClassOf(each, report.terms, teacherNames(each.id), listings.get(each.id)))
    .filter(({ listing }) => !listing.isLeftOff)
    .flatMap((termClass) => closingClass(records, report, termClass) ?? []);
}
