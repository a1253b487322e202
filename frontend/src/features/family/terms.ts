// Which term a family's page shows. A term is chosen by name, since one picker serves all of the
// children's classes, whose calendars may differ.
import { shownIn } from '@/domain/gradebook/shownGrade';
import type { Schemas } from '@/domain/records/records';
import { msg } from '@/lib/words';

type InClass = Pick<Schemas['ChildClass'], 'course' | 'presentTerm' | 'scores'>;

export const WHOLE_YEAR = msg('Whole year');

/** Empty where terms would only repeat the year's grade. A repeated name gets its place added. */
function termNames({ course }: InClass): string[] {
  const names = course.terms.map(({ name }) => name);
  if (names.length === 1 && shownIn(course, 0).label === shownIn(course, null).label) return [];
  return names.map((name, place) =>
    names.indexOf(name) < place ? `${name} (${place + 1})` : name,
  );
}

/** The terms that have begun, and any later one that has a result already. */
function begunTerms(inClass: InClass): string[] {
  const { course, presentTerm, scores } = inClass;
  return termNames(inClass).filter((_, place) => {
    const { mark, percent } = shownIn(course, place);
    const hasResult = (mark ?? percent) !== undefined || scores.some(({ term }) => term === place);
    return place <= presentTerm || hasResult;
  });
}

/** Empty when no class has terms. */
export function termChoices(classes: InClass[]): string[] {
  const names = [...new Set(classes.flatMap(begunTerms))];
  return names.length > 0 ? [...names, WHOLE_YEAR] : [];
}

export function presentTermName(classes: InClass[]): string {
  return classes.flatMap((each) => termNames(each)[each.presentTerm] ?? [])[0] ?? WHOLE_YEAR;
}

/**
 * The index of the term to show in this class, or null for the whole year. A class that has no
 * term with the chosen name shows its present one.
 */
export function termShown(inClass: InClass, chosen: string): number | null {
  const names = termNames(inClass);
  if (names.length === 0 || chosen === WHOLE_YEAR) return null;
  return names.includes(chosen) ? names.indexOf(chosen) : inClass.presentTerm;
}
