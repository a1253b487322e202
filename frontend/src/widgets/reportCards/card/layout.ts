// Which columns a card needs.
import type { Schemas } from '@/domain/records/records';
import { ratingKinds, type RatingKind } from '@/domain/reportCards/cardWords';
import { t, tc } from '@/lib/words';

/** On a phone, or in a sheet as narrow, each class is a block, and elsewhere a row. */
export type Medium = 'paper' | 'screen' | 'phone';

/** With more terms than this, the columns are narrow and their headings stand upright. */
const ROOMY_TERMS = 4;

export interface CardLayout {
  /** Empty when no class has anything for a term, as on a card of standards alone. */
  terms: Schemas['Term'][];
  /** The heading of the whole course's grade, or null if no class has one. */
  finalName: string | null;
  hasCredits: boolean;
  hasPercentages: boolean;
  ratings: RatingKind[];
  /** On paper, two ratings share a line, so that seven classes still fit one page. */
  joinsRatings: boolean;
  isCrowded: boolean;
}

export function hasTermEntries({ terms }: Schemas['CardClass']): boolean {
  return terms.some((term) => term.grade ?? term.conduct ?? term.effort);
}

export function isByStandards({ letters, standards }: Schemas['CardClass']): boolean {
  return letters.length === 0 && standards.length > 0;
}

export function layoutOf(card: Schemas['ReportCard'], medium: Medium): CardLayout {
  const { classes, terms } = card;
  const finalName = terms.length > 0 ? tc('final grade', 'Final') : t('Grade');
  const needsTerms = classes.some((each) => hasTermEntries(each) || !isByStandards(each));
  const ratings = ratingKinds(card);
  const isCrowded = medium !== 'phone' && terms.length > ROOMY_TERMS;
  return {
    terms: needsTerms ? terms : [],
    finalName: classes.some((each) => each.finalGrade) ? finalName : null,
    hasCredits: classes.some((each) => each.credits !== null),
    hasPercentages: card.sections.percentages,
    ratings,
    joinsRatings: medium === 'paper' && !isCrowded && ratings.length > 1,
    isCrowded,
  };
}

/** In em. `names` is the least for the classes' names, with the sheet's padding. */
export const WIDTHS = { names: 15, term: 6, final: 5.2, crowdedTerm: 3.1, credits: 4.8 };

/** In em. In a narrower sheet, each class is a block. */
export function leastTableWidth(card: Schemas['ReportCard']): number {
  const { finalName, hasCredits, isCrowded } = layoutOf(card, 'screen');
  // Three at least, so that a phone has blocks in the first term as in the last.
  const columns = Math.max(3, card.terms.length + Number(finalName !== null));
  const grades = columns * (isCrowded ? WIDTHS.crowdedTerm : WIDTHS.term);
  return WIDTHS.names + grades + (hasCredits ? WIDTHS.credits : 0);
}
