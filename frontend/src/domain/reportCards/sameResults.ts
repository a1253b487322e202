// Whether two versions of a card say the same of a class. Mirrors src/records/report_cards/changes.rs.
import { isSameValue } from '@/lib/values';
import type { CardClass } from './cardRow';
import type { ReportCard } from './drafts';

/** Standards in which she has no level are left out, since the next term adds some. */
function resultsOf(part: CardClass): CardClass {
  const terms = part.terms.map((term) => ({ ...term, isCarried: false }));
  const standards = part.standards
    .filter(({ levels }) => levels.some((level) => level !== null))
    .map((standard) => ({ ...standard, scale: 0 }));
  const ofSection = { id: '', name: '', teachers: [], attendance: null, scales: [], letters: [] };
  return { ...part, ...ofSection, terms, standards };
}

export function haveSameResults(a: CardClass, b: CardClass): boolean {
  return isSameValue(resultsOf(a), resultsOf(b));
}

export function classOn(card: ReportCard, classId: string): CardClass | undefined {
  return card.classes.find(({ id }) => id === classId);
}

/** The classes of `card` that `other` lacks. */
export function classesOnlyOn(card: ReportCard, other: ReportCard): CardClass[] {
  return card.classes.filter(({ id }) => !classOn(other, id));
}
