// What the server accepts as a course's title, credits and weight, as rules for forms.
import { PLAN_PROBLEM, planWordsIn } from '@/domain/reportCards/planWords';
import { amount, optionalText } from '@/ui/forms/rules';

/** Text that goes on a card or a transcript. Blank is allowed. */
export function printedText(max: number) {
  return optionalText(max).refine((text) => planWordsIn(text) === null, PLAN_PROBLEM);
}

export const courseTitle = printedText(100);
export const courseCredits = amount('Credits', 20);
export const courseWeight = amount('Weight', 2);
