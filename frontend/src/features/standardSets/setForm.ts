// The form of a set's details and scale: its rules, and its values from and to the server's.
import { z } from 'zod';
import type { Schemas } from '@/domain/records/records';
import { amount, optionalText, requiredText } from '@/ui/forms/rules';

type Details = Schemas['StandardSetDetails'];

export const MOST_LEVELS = 6;

export const setSchema = z
  .object({
    title: requiredText('Title'),
    subject: optionalText(200),
    gradeLevel: optionalText(200),
    levels: z
      .array(z.object({ name: requiredText('Name', 60), from: amount('Cut-off', 100) }))
      .min(2, 'A scale needs at least two levels')
      .max(MOST_LEVELS),
    mastery: z.string(),
  })
  .superRefine(({ levels, mastery }, context) => {
    const refuse = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: 'custom', message, path });
    levels.forEach(({ name, from }, place) => {
      const below = levels[place - 1];
      if (!below && from !== 0) refuse('The lowest level starts at 0', 'levels', place, 'from');
      if (below && from <= below.from)
        refuse(`Enter more than ${below.from}`, 'levels', place, 'from');
      if (levels.findIndex((other) => other.name === name) < place) {
        refuse('Give each level its own name', 'levels', place, 'name');
      }
    });
    if (!levels[Number(mastery) - 1]) refuse('Choose one of the levels', 'mastery');
  });

export type SetValues = z.infer<typeof setSchema>;

export function valuesOf({ title, subject, gradeLevel, scale }: Details): SetValues {
  const { levels, mastery } = scale;
  return {
    title,
    subject: subject ?? '',
    gradeLevel: gradeLevel ?? '',
    levels,
    mastery: String(mastery),
  };
}

export function detailsOf({ title, subject, gradeLevel, levels, mastery }: SetValues): Details {
  const scale = { levels, mastery: Number(mastery) };
  return { title, subject: subject || null, gradeLevel: gradeLevel || null, scale };
}

/** The input beside which the server's refusal of a field is shown. */
export function inputFor(field: string): string | undefined {
  return ['title', 'subject', 'gradeLevel'].includes(field) ? field : undefined;
}
