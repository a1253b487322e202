// A class that has a part in a term's cards. Mirrors src/records/report_cards/term_class.rs.
import type { Class } from '../records/records';
import type { Term } from '../schedule/calendar';
import { DEFAULT_LISTING, type Listing } from './listing';
import { placesIn, type Places } from './termPlaces';

export interface TermClass {
  class: Class;
  listing: Listing;
  /** The name on a card. */
  title: string;
  teachers: string[];
  places: Places;
}

/** `year` has all of the year's terms. */
export function termClassOf(
  inClass: Class,
  year: Term[],
  teachers: string[],
  listing = DEFAULT_LISTING,
): TermClass {
  const places = placesIn(inClass, year, listing.endsWith ?? inClass.endsWith);
  return { class: inClass, listing, title: listing.title ?? inClass.name, teachers, places };
}

/** Such as 2026–27, or 2026 for a school year inside one calendar year. */
export function yearName(first: number, last: number): string {
  return first === last ? String(first) : `${first}–${String(last).slice(2)}`;
}

export function yearOfTerms(terms: Term[]): string | null {
  const [first, last] = [terms[0], terms.at(-1)];
  const yearOf = (day: string) => Number(day.slice(0, 4));
  return first && last ? yearName(yearOf(first.start), yearOf(last.end)) : null;
}
