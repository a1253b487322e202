// Which term the page opens on.
import { daysBetween } from '@/lib/dates';
import type { ReportTerm } from './api';

/** How long after its end a term is still the office's work. */
const CLOSING_DAYS = 28;

/**
 * The term that is being closed: the last one to end, if that was lately and it has no cards yet.
 * Otherwise it is the present term, which between two terms is the earlier one.
 */
export function startingTerm(terms: ReportTerm[], today: string): ReportTerm | undefined {
  const inOrder = terms.toSorted((a, b) => daysBetween(b.term.start, a.term.start));
  const ended = inOrder.findLast(({ term }) => term.end < today);
  if (ended?.issued === 0 && daysBetween(ended.term.end, today) <= CLOSING_DAYS) return ended;

  const thisYear = inOrder.filter(({ isOfThisYear }) => isOfThisYear);
  return thisYear.findLast(({ term }) => term.start <= today) ?? thisYear[0] ?? ended;
}
