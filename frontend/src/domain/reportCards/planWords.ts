// Finds text that would tell a reader of a card or a transcript that the student has a plan. Mirrors
// src/records/report_cards/plan_words.rs.
import defaults from '../../../../data/report-cards.json';

const { anyCase, asWritten } = defaults.planWords;
const PATTERNS = [new RegExp(anyCase, 'i'), new RegExp(asWritten)];

export const PLAN_PROBLEM =
  'This is printed, so it cannot mention an IEP, a 504 plan, an accommodation, a disability or special education.';

/** The words that mention a plan, or null. */
export function planWordsIn(text: string): string | null {
  return PATTERNS.map((pattern) => pattern.exec(text)?.[0]).find(Boolean) ?? null;
}
