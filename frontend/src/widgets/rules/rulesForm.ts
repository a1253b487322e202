// The values of the rules form: what it refuses, and how they map to grading rules.
import { z } from 'zod';
import type { GradeRules } from '@/domain/grading/rules';
import type { Term } from '@/domain/schedule/calendar';
import { amount, requiredText, wholeNumber } from '@/ui/forms/rules';

const percent = (label: string) => amount(label, 100);
const isDistinct = (values: unknown[]) => new Set(values).size === values.length;

export const retakeRule = z.object({
  counts: z.enum(['highest', 'latest', 'mean']),
  capPercent: percent('Cap').nullable(),
});

export const masteryRule = z.object({
  method: z.enum(['decaying', 'weighted', 'latest', 'highest', 'mean', 'mode', 'times']),
  weight: wholeNumber('This', 1, 99),
  times: wholeNumber('This', 1, 10),
});

const fields = z.object({
  gradedBy: z.enum(['percentages', 'standards']),
  retakes: retakeRule,
  mastery: masteryRule,
  method: z.enum(['average', 'points', 'weighted']),
  decimals: z.string(),
  categories: z
    .array(
      z.object({
        id: z.string(),
        name: requiredText('Name', 100),
        weight: percent('Weight'),
        dropLowest: wholeNumber('Drops', 0, 50),
      }),
    )
    .min(1, 'Keep at least one category'),
  missingPercent: percent('This'),
  floorPercent: percent('Floor').nullable(),
  latePerDay: percent('Penalty').nullable(),
  lateFloor: percent('Limit').nullable(),
  letters: z
    .array(z.object({ letter: requiredText('Letter', 20), from: percent('From') }))
    .min(2, 'List at least two letters')
    .refine((bands) => bands.some(({ from }) => from === 0), 'The failing letter must start at 0')
    .refine(
      (bands) => isDistinct(bands.map(({ from }) => from)),
      'Two letters start at one percentage',
    )
    .refine(
      (bands) => isDistinct(bands.map(({ letter }) => letter.toLowerCase())),
      'List each letter once',
    ),
  terms: z.enum(['pooled', 'weighted']),
  termWeights: z.array(percent('Weight')),
});

export type RulesForm = z.infer<typeof fields>;

/** `inUse` holds the ids of the categories that have assignments. */
export function rulesSchema(stored: GradeRules, inUse: Set<string>) {
  return fields.superRefine((form, context) => {
    const refuse = (path: (string | number)[], message: string) =>
      context.addIssue({ code: 'custom', path, message });
    const removed = stored.categories.find(
      ({ id }) => inUse.has(id) && !form.categories.some((each) => each.id === id),
    );
    if (removed)
      refuse(
        ['categories'],
        `${removed.name} has assignments. Cancel, and move them to another category first.`,
      );
    if (form.method === 'weighted' && form.categories.every(({ weight }) => weight === 0)) {
      refuse(['categories'], 'Give at least one category a weight');
    }
    if (form.terms === 'weighted' && form.termWeights.every((weight) => weight === 0)) {
      refuse(['terms'], 'Give at least one term a weight');
    }
  });
}

export function formOf(stored: GradeRules, terms: Term[]): RulesForm {
  const { late, termWeights, byStandards, ...rules } = stored;
  const equal = terms.map(() => Math.round(100 / terms.length));
  return {
    ...rules,
    gradedBy: byStandards ? 'standards' : 'percentages',
    decimals: String(rules.decimals),
    latePerDay: late?.percentPerDay ?? null,
    lateFloor: late?.floorPercent ?? null,
    terms: termWeights && terms.length > 0 ? 'weighted' : 'pooled',
    termWeights: termWeights?.length === terms.length ? termWeights : equal,
  };
}

export function rulesFrom(filled: RulesForm): GradeRules {
  const { latePerDay, lateFloor, terms, gradedBy, ...form } = filled;
  return {
    ...form,
    byStandards: gradedBy === 'standards',
    decimals: Number(form.decimals),
    late: latePerDay ? { percentPerDay: latePerDay, floorPercent: lateFloor ?? 0 } : null,
    letters: form.letters.toSorted((a, b) => b.from - a.from),
    termWeights: terms === 'weighted' ? form.termWeights : null,
  };
}
