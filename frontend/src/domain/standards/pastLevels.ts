// A class's levels as they stood at the end of a term that is over, as its report card has them.
import type { Class } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';
import { termIndexIn } from '../schedule/chosenTerm';
import type { ClassLevels } from './classLevels';
import { masteryAfterTerm } from './results';

export interface PastTerm extends Term {
  index: number;
  /** Evidence from this day on belongs to later terms. */
  nextStart: string;
}

/** Null unless the term after it has begun. Until then, its levels are today's. */
export function pastTerm(inClass: Class, term: Term | null, today: string): PastTerm | null {
  const place = termIndexIn(inClass, term);
  if (place === null) return null;
  const [own, next] = calendarOf(inClass).terms.slice(place);
  return own && next && next.start <= today
    ? { ...own, index: place, nextStart: next.start }
    : null;
}

export function levelsAtEnd(levels: ClassLevels, past: PastTerm | null): ClassLevels {
  if (!past) return levels;
  const students = levels.students.map(({ standing, results }) => ({
    standing,
    results: results.map((result) => ({
      standard: result.standard,
      evidence: result.evidence.filter(({ date }) => date < past.nextStart),
      mastery: masteryAfterTerm(result, standing.class, past.index),
    })),
  }));
  return { ...levels, students, endOf: past.name };
}
