// Which term a teacher's own cards are for, and which of her classes can share a card.
import { today } from '@/lib/dates';
import type { Class } from '../records/records';
import { calendarOf, termAt, type Term } from '../schedule/calendar';
import { isLike, placeIn } from './termPlaces';

const termsOf = (inClass: Class) => calendarOf(inClass).terms;

/** Classes whose terms fit the columns of one card. */
export interface CardGroup {
  classes: Class[];
  /** All of the year's terms. It is empty for classes without terms. */
  year: Term[];
  /** The year's terms so far. The card is for the last of them. */
  terms: Term[];
}

function byMostTerms(classes: Class[]): Class[] {
  return classes.toSorted((a, b) => termsOf(b).length - termsOf(a).length);
}

/** The terms that have begun, in the class that has the most. An archived class offers them all. */
export function termChoices(classes: Class[]): Term[] {
  const [lead] = byMostTerms(classes);
  if (!lead) return [];
  const count = lead.archived ? undefined : termAt(calendarOf(lead), today()) + 1;
  return termsOf(lead).slice(0, count);
}

/** The choice that is like the term on screen, or else the present one. */
export function firstChoice(choices: Term[], shown?: Term | null): Term | null {
  const like = shown && choices.find((term) => isLike(term, shown));
  return like ?? choices.findLast(({ start }) => start <= today()) ?? choices[0] ?? null;
}

/** A class that lacks the chosen term takes the one that it was in at that term's end, or is in now. */
export function termsSoFar(inClass: Class, chosen: Term | null): Term[] {
  const day = chosen && chosen.end < today() ? chosen.end : today();
  const place = (chosen && placeIn(inClass, chosen)) ?? termAt(calendarOf(inClass), day);
  return termsOf(inClass).slice(0, place + 1);
}

/** Nearly always one group. A class with other terms, or with none, gets a card of its own. */
export function cardGroups(classes: Class[], chosen: Term | null): CardGroup[] {
  const [lead] = byMostTerms(classes);
  if (!lead) return [];
  const [year, terms] = [termsOf(lead), termsSoFar(lead, chosen)];
  const last = terms.at(-1);
  function fits(inClass: Class): boolean {
    if (!last) return true;
    const isOfYear = termsOf(inClass).every((own) => year.some((term) => isLike(own, term)));
    return isOfYear && placeIn(inClass, last) !== null;
  }
  const others = classes.filter((each) => !fits(each));
  return [{ classes: classes.filter(fits), year, terms }, ...cardGroups(others, chosen)];
}
