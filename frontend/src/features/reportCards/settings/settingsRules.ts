// The card settings' form: its rules, its sections' names, and the letters that it lacks.
import { z } from 'zod';
import type { Scale } from '@/domain/grading/letters';
import { foldedLetter, type CardSettings } from '@/domain/reportCards/settings';
import { amount, optionalText, requiredText } from '@/ui/forms/rules';
import { printedText } from '@/widgets/reportCards/courseRules';

export const MOST_ROWS = 100;

export const SECTIONS: { name: keyof CardSettings['sections']; label: string }[] = [
  { name: 'percentages', label: 'Percentages beside letters' },
  { name: 'comments', label: 'Teachers’ comments' },
  { name: 'conduct', label: 'Conduct' },
  { name: 'effort', label: 'Effort' },
  { name: 'standards', label: 'Levels in standards' },
  { name: 'attendance', label: 'Attendance' },
  { name: 'gpa', label: 'GPA, for classes with credits' },
  { name: 'key', label: 'Key to grades and ratings' },
  { name: 'signature', label: 'Line for a signature' },
];

/** Marks each row whose `field` repeats that of an earlier row. */
function listedOnce<Field extends string>(field: Field) {
  return (rows: Record<Field, string>[], context: z.RefinementCtx) => {
    const words = rows.map((row) => foldedLetter(row[field]));
    for (const [place, word] of words.entries()) {
      if (words.indexOf(word) === place) continue;
      context.addIssue({ code: 'custom', path: [place, field], message: 'Already listed' });
    }
  };
}

export const settingsSchema = z.object({
  sections: z.record(z.enum(SECTIONS.map(({ name }) => name)), z.boolean()),
  ratings: z
    .array(z.object({ code: requiredText('Code', 3), name: requiredText('Name', 40) }))
    .min(1, 'List at least one rating')
    .superRefine(listedOnce('code')),
  gradePoints: z
    .array(z.object({ letter: requiredText('Letter', 20), points: amount('A number', 20) }))
    .superRefine(listedOnce('letter')),
  letterhead: optionalText(400),
  message: printedText(2000),
});

/** The scale's last letter fails, and is worth 0 if it is not listed. */
export function lettersWithoutPoints(scale: Scale, listed: { letter: string }[]): string[] {
  const known = listed.map(({ letter }) => foldedLetter(letter));
  const passing = scale.slice(0, -1).map(({ letter }) => letter);
  return passing.filter((letter) => !known.includes(foldedLetter(letter)));
}
