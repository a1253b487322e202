// What a card says of credits and GPAs, while some of its courses have ended and others have not.
import { msg, t } from '@/lib/words';
import type { Schemas } from '../records/records';
import { creditsInWords } from './cardWords';
import type { Gpa } from './gpa';

type ReportCard = Schemas['ReportCard'];
type CardClass = Schemas['CardClass'];

export const IN_PROGRESS = msg('In progress');

function isInProgress({ name, credits, result, leftOn }: CardClass, card: ReportCard): boolean {
  // After a move in a course's last days, both sections are on the card and one has the result.
  const hasEnded =
    result !== null || card.classes.some((it) => it.name === name && it.result && !it.leftOn);
  return credits !== null && !leftOn && !hasEnded;
}

/** Only earned credits are a bare number. Null for a class without credits, or one that she left. */
export function classCredits(cardClass: CardClass, card: ReportCard): string | null {
  if (isInProgress(cardClass, card)) return t(IN_PROGRESS);
  const { result, leftOn } = cardClass;
  if (!result || (leftOn && !result.passes)) return null;
  return creditsInWords(result.credits, !result.passes);
}

/** Whether each class with credits has its final grade. An Incomplete still waits for one. */
export function hasAllFinals(card: ReportCard): boolean {
  return !card.classes.some(
    (each) => isInProgress(each, card) || each.result?.mark === 'incomplete',
  );
}

/** The GPAs that have a figure, each named for what it covers. */
export function averagesOf(card: ReportCard): { name: string; gpa: Gpa }[] {
  if (!card.sections.gpa) return [];
  const averages = [
    { name: t('{term} GPA', { term: card.terms.at(-1)?.name ?? t('Term') }), gpa: card.termGpa },
    { name: hasAllFinals(card) ? t('Year GPA') : t('Completed courses GPA'), gpa: card.yearGpa },
  ];
  return averages.flatMap(({ name, gpa }) => (gpa && gpa.unweighted !== null ? { name, gpa } : []));
}
