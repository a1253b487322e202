// Which term a screen shows, given the teacher's choice and the classes on the screen.
import { t } from '@/lib/words';
import type { Class } from '../records/records';
import { calendarOf, presentTerm, type Term } from './calendar';

/** A choice is this, a term's id, or '' for the present term. */
export const WHOLE_YEAR = 'all';

export interface ChosenTerm {
  /** The terms to choose from. None when no class has two. */
  terms: Term[];
  /** Null for the whole year. */
  term: Term | null;
}

/**
 * Several classes offer the terms of the first whose year is under way. A choice that is not among
 * them came from another class, and is ignored. An archived class opens on its whole year.
 */
export function chosenTerm(classes: readonly Class[], choice: string, today: string): ChosenTerm {
  const divided = classes.filter((each) => calendarOf(each).terms.length > 1);
  const leader = divided.find((each) => isUnderWay(each, today)) ?? divided[0];
  if (!leader) return { terms: [], term: null };
  const calendar = calendarOf(leader);
  const { terms } = calendar;
  if (choice === WHOLE_YEAR) return { terms, term: null };
  const opening = leader.archived ? null : terms[presentTerm(calendar, today) ?? -1];
  return { terms, term: terms.find(({ id }) => id === choice) ?? opening ?? null };
}

function isUnderWay(inClass: Class, today: string): boolean {
  const { terms } = calendarOf(inClass);
  return terms.some(({ start }) => start <= today) && terms.some(({ end }) => today <= end);
}

/** The term's index in this class. Null for the whole year, and if the class has no such term. */
export function termIndexIn(inClass: Class, term: Term | null): number | null {
  if (!term) return null;
  const place = calendarOf(inClass).terms.findIndex(
    ({ id, name, start, end }) =>
      (id === term.id || name === term.name) && start <= term.end && term.start <= end,
  );
  return place < 0 ? null : place;
}

export function termOptions(terms: Term[]) {
  const options = terms.map(({ id, name }) => ({ value: id, label: name }));
  return [...options, { value: WHOLE_YEAR, label: t('Whole year') }];
}

/** A file's name, with the term's after it. */
export function fileNameIn(name: string, term: Term | null): string {
  return term ? `${name}_${term.name}` : name;
}
