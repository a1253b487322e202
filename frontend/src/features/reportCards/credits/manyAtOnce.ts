// Sets the chosen fields in many classes' listings, and leaves the others as they are.
import { z } from 'zod';
import { courseCredits, courseTitle, courseWeight } from '@/widgets/reportCards/courseRules';
import { suggestedTitle, type CreditedClass, type Listing } from './listings';

/** In `endsWith`, which otherwise holds a term's name: each class has its own ids for its terms. */
export const YEARS_END = '(year)';

/** An empty string, or a null weight, leaves that field as it is. */
export const choicesSchema = z
  .object({
    creditsChoice: z.enum(['', 'set', 'none']),
    credits: z.number().nullable(),
    weight: courseWeight.nullable(),
    titleChoice: z.enum(['', 'fromName', 'same', 'none']),
    title: z.string(),
    endsWith: z.string(),
    onCards: z.enum(['', 'on', 'off']),
  })
  .superRefine(({ creditsChoice, credits, titleChoice, title }, context) => {
    function check(field: string, rule: z.ZodType, value: unknown) {
      const message = rule.safeParse(value).error?.issues[0]?.message;
      if (message) context.addIssue({ code: 'custom', path: [field], message });
    }
    if (creditsChoice === 'set') check('credits', courseCredits, credits);
    if (titleChoice === 'same') check('title', courseTitle.min(1, 'Title is required'), title);
  });

export type Choices = z.infer<typeof choicesSchema>;

export const NO_CHOICES: Choices = {
  creditsChoice: '',
  credits: 1,
  weight: null,
  titleChoice: '',
  title: '',
  endsWith: '',
  onCards: '',
};

function titleFor(of: CreditedClass, choices: Choices, credits: number | null): string | null {
  const { title } = of.listing;
  if (choices.titleChoice === 'same') return choices.title.trim() || title;
  if (choices.titleChoice === 'none') return null;
  if (choices.titleChoice === 'fromName') return suggestedTitle(of) ?? title;
  return title ?? (credits === null ? null : suggestedTitle(of));
}

/** The class's new listing, and why it cannot be saved, if it cannot. */
export function withChoices(
  of: CreditedClass,
  choices: Choices,
): { listing: Listing; problem?: string } {
  const old = of.listing;
  const credits = { '': old.credits, set: choices.credits, none: null }[choices.creditsChoice];
  const term = of.terms.find(({ name }) => name === choices.endsWith);
  const listing = {
    credits,
    title: titleFor(of, choices, credits),
    weight: choices.weight ?? old.weight,
    endsWith: choices.endsWith === '' ? old.endsWith : (term?.id ?? null),
    isLeftOff: choices.onCards === '' ? old.isLeftOff : choices.onCards === 'off',
  };
  if (!term && choices.endsWith !== '' && choices.endsWith !== YEARS_END) {
    return { listing, problem: `It has no term named ${choices.endsWith}.` };
  }
  if (credits !== null && listing.title === null) {
    const why = choices.titleChoice === 'none' ? '' : ', and its name cannot be used as one';
    return { listing, problem: `A class with credits needs a title${why}.` };
  }
  return { listing };
}
