// Finds a card's terms in a class's own calendar, which a locked term or the archive can keep from
// being the school's. Mirrors src/records/report_cards/term_class.rs.
import type { Class } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';

/** For each term of the year until the course ends, its index in the class's calendar, or null. */
export type Places = (number | null)[];

export function isLike(a: Term, b: Term): boolean {
  const overlaps = a.start <= b.end && b.start <= a.end;
  return overlaps && (a.id === b.id || a.name === b.name || a.end === b.end);
}

export function placeIn(inClass: Class, term: Term): number | null {
  const place = calendarOf(inClass).terms.findIndex((own) => isLike(own, term));
  return place < 0 ? null : place;
}

/** `endsWith` is the id of the course's last term, if the office has named one. */
export function placesIn(inClass: Class, year: Term[], endsWith: string | null = null): Places {
  const { terms } = calendarOf(inClass);
  const places = year.map((term) => placeIn(inClass, term));
  const named = places.findIndex((place) => place !== null && terms[place]?.id === endsWith);
  const last = named < 0 ? places.findLastIndex((place) => place !== null) : named;
  return places.slice(0, last + 1);
}

/** The class's own term and its index, for the year's term with this index. */
export function ownTerm(inClass: Class, places: Places, place: number) {
  const index = places[place] ?? null;
  const term = index === null ? undefined : calendarOf(inClass).terms[index];
  return index !== null && term ? { index, term } : null;
}
