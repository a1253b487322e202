// A standing narrowed to one term, so that whatever reads a year's standing can read a term's.
import type { Assignment, Records } from '../records/records';
import { calendarOf, termAt, type Term } from '../schedule/calendar';
import { termIndexIn } from '../schedule/chosenTerm';
import { courseIn, termGrade } from './course';
import { shownIn, type ShownGrade } from './shownGrade';
import { latestResults, type Standing } from './standing';

export interface TermStanding extends Standing {
  /** Null if this is the whole year's, as it is in a class that lacks the term. */
  term: Term | null;
  /** The grade for the whole year. */
  year: ShownGrade;
}

/** Saving a grade changes only one standing, so the others are reused. */
const lastSeen = new WeakMap<Standing, TermStanding>();

export function termStanding(standing: Standing, wanted: Term | null): TermStanding {
  const place = termIndexIn(standing.class, wanted);
  if (place === null) return { ...standing, term: null, year: standing.shown };
  const term = calendarOf(standing.class).terms[place] ?? null;
  const known = lastSeen.get(standing);
  if (known?.term === term) return known;

  const results = standing.results.filter(({ work }) => work.term === place);
  const narrowed = {
    ...standing,
    ...latestResults(results),
    results,
    course: courseIn(standing.course, place),
    current: termGrade(standing.course, place),
    shown: shownIn(standing.course, place),
    term,
    year: standing.shown,
  };
  lastSeen.set(standing, narrowed);
  return narrowed;
}

/** The work that belongs to the term. A class that lacks the term keeps all of its work. */
export function workInTerm(
  classes: Records['class'],
  assignments: Assignment[],
  term: Term | null,
): Assignment[] {
  return assignments.filter(({ classId, dueDate }) => {
    const inClass = classes[classId];
    if (!inClass) return true;
    const place = termIndexIn(inClass, term);
    return place === null || termAt(calendarOf(inClass), dueDate) === place;
  });
}
