// The rules and starting values of the fields that lessons and templates share.
import { z } from 'zod';
import { newId } from '@/lib/ids';
import { optionalText, requiredText, wholeNumber } from '../forms/rules';

export const MAX_ITEMS = 100;
const DEFAULT_MINUTES = 15;
const MINUTES_IN_A_DAY = 24 * 60;

function listOf<Item extends z.ZodType>(item: Item) {
  return z.array(item).max(MAX_ITEMS, `Use at most ${MAX_ITEMS} rows`);
}

const activity = z.object({
  id: z.string(),
  title: requiredText('Activity title'),
  duration: wholeNumber('Duration', 1, MINUTES_IN_A_DAY),
  description: requiredText('Description', 10_000),
});

export const contentSchema = z.object({
  title: requiredText('Title'),
  subject: requiredText('Subject'),
  objectives: listOf(requiredText('Objective', 2000)),
  materials: listOf(requiredText('Material', 2000)),
  activities: listOf(activity),
  homework: optionalText(10_000),
  notes: optionalText(10_000),
});

const looseActivity = activity
  .extend({ title: optionalText(200), description: optionalText(10_000) })
  .refine(({ title, description }) => title !== '' || description === '', {
    path: ['title'],
    error: 'Activity title is required',
  });
const filledTexts = listOf(optionalText(2000)).overwrite((texts) => texts.filter(Boolean));

/** A lesson needs only its title, and its blank rows are dropped. A template needs every part. */
export const looseContentSchema = contentSchema.extend({
  subject: optionalText(200),
  objectives: filledTexts,
  materials: filledTexts,
  activities: listOf(looseActivity).overwrite((rows) => rows.filter(({ title }) => title !== '')),
});

export type Activity = z.infer<typeof activity>;
export type ContentValues = z.infer<typeof contentSchema>;

/** As a record holds it. */
export interface Content extends Omit<ContentValues, 'homework' | 'notes'> {
  homework?: string | null;
  notes?: string | null;
  /** A template has none. */
  standards?: { code?: string | null; name: string }[];
}

export function blankActivity(): Activity {
  return { id: newId(), title: '', duration: DEFAULT_MINUTES, description: '' };
}

export function contentValues(content?: Content): ContentValues {
  return {
    title: content?.title ?? '',
    subject: content?.subject ?? '',
    objectives: content?.objectives ?? [''],
    materials: content?.materials ?? [''],
    activities: content?.activities ?? [blankActivity()],
    homework: content?.homework ?? '',
    notes: content?.notes ?? '',
  };
}
