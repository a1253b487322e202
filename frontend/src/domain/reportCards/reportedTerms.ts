// Decides which class reports which of a student's terms, so that after a change of section each
// grade is on her card once. Mirrors src/records/report_cards/term_stay.rs.
import { addDaysTo } from '@/lib/dates';
import { finalFor, termGrade } from '../gradebook/course';
import { isDecided } from '../gradebook/finals';
import { classesEverOf, standingIn } from '../gradebook/past';
import type { Standing } from '../gradebook/standing';
import type { Records } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';
import { ownTerm, placesIn, type Places } from './termPlaces';

/** Whoever leaves this close to a term's end has finished the term. */
const LAST_DAYS = 7;
/** Whoever leaves within this time of starting a term has dropped the class, and gets no grade. */
const DROP_DAYS = 14;

/** One student's time in one class, in one term. */
interface TermStay {
  /** Whether she was there until the term's end. */
  isFinished: boolean;
  /** Whether the class would report the term, if no other had taken it over. */
  isHers: boolean;
  /** Whether her scores were copied to another class. */
  hasMovedScores: boolean;
  carriedFrom?: string;
  /** Whether the term has a grade or a mark. */
  isGraded: boolean;
}

/** One student's time in one class. */
export interface ClassStay {
  classId: string;
  endedOn: string | null;
  /** The class to which a teacher moved her. */
  movedTo: string | null;
  /** One for each term of the year until the course ends. */
  terms: (TermStay | null)[];
}

function termStay({ enrollment, course }: Standing, index: number, term: Term): TermStay {
  const { startedOn, endedOn, finals = [], movedScores = [] } = enrollment;
  const given = finalFor(finals, term.id);
  const isGraded = isDecided(given) || termGrade(course, index) !== null;
  const hasEntry = isGraded || given?.comment != null;
  const firstDay = startedOn && startedOn > term.start ? startedOn : term.start;
  const stayedUntil = (day: string) => !endedOn || day <= endedOn;
  const isFinished = stayedUntil(addDaysTo(term.end, -LAST_DAYS));
  const isHers = isFinished
    ? firstDay <= term.end || hasEntry
    : stayedUntil(addDaysTo(firstDay, DROP_DAYS)) && hasEntry;
  const work = course.work.filter((each) => each.term === index);
  return {
    isFinished,
    isHers: isHers || isDecided(given),
    hasMovedScores: work.some(({ id }) => movedScores.some(({ from }) => from === id)),
    carriedFrom: given?.carried?.classId,
    isGraded,
  };
}

export function classStay(standing: Standing, places: Places): ClassStay {
  const terms = places.map((_, place) => {
    const own = ownTerm(standing.class, places, place);
    return own && termStay(standing, own.index, own.term);
  });
  const { endedOn = null, movedTo = null } = standing.enrollment;
  return { classId: standing.class.id, endedOn, movedTo, terms };
}

export function endsAfter(stay: ClassStay, other: ClassStay): boolean {
  return other.endedOn !== null && (stay.endedOn === null || stay.endedOn > other.endedOn);
}

/** Whether a teacher moved her from this class to one that she has not come back from. */
export function wasMovedOn(stay: ClassStay, all: ClassStay[]): boolean {
  return all.some((other) => other.classId === stay.movedTo && endsAfter(other, stay));
}

/** Whether she has left, and her grades of that term count in a class that she went to. */
export function isTakenOver(stay: ClassStay, place: number, all: ClassStay[]): boolean {
  const own = stay.terms[place];
  const giver = own?.carriedFrom ?? stay.classId;
  const later = all.filter((other) => endsAfter(other, stay));
  if (own?.hasMovedScores && later.length > 0) return true;
  return later.some(({ classId, terms }) => {
    const hasGradedAnew = stay.movedTo === classId && Boolean(terms[place]?.isGraded);
    return classId === giver || terms[place]?.carriedFrom === giver || hasGradedAnew;
  });
}

/** Whether this class reports the term. `all` are her stays in all of the year's classes. */
export function reports(stay: ClassStay, place: number, all: ClassStay[]): boolean {
  return Boolean(stay.terms[place]?.isHers) && !isTakenOver(stay, place, all);
}

/**
 * Whether the student's card has this class's term with this index: false if she came after it, dropped
 * the class, or took the term's grades to another. `standingIn` gives the standing of one who has left.
 * Only the classes in `records` are known, so a grade carried to another teacher's class is not.
 */
export function getsTermFrom(records: Records, standing: Standing, term: number): boolean {
  const year = calendarOf(standing.class).terms;
  const stayOf = (each: Standing) => classStay(each, placesIn(each.class, year));
  const { studentId, endedOn } = standing.enrollment;
  const others = (endedOn ? classesEverOf(records, studentId) : [])
    .filter(({ id }) => id !== standing.class.id)
    .flatMap(({ id }) => standingIn(records, id, studentId) ?? []);
  return reports(stayOf(standing), term, others.map(stayOf));
}
