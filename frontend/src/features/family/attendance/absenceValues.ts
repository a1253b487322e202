// The fields of an absence report, and the report that they make.
import { z } from 'zod';
import { ABSENCE_REASONS, OTHER_REASON } from '@/domain/families/shippedWords';
import { msg } from '@/lib/words';
import { day, optionalDay, optionalText } from '@/ui/forms/rules';

export const REASONS = [...ABSENCE_REASONS, OTHER_REASON];

export const ABSENCE_SCHEMA = z
  .object({
    kind: z.string().min(1, msg('Choose a reason')),
    firstDay: day('First day'),
    lastDay: optionalDay,
    isPartOfDay: z.boolean(),
    arrivedAt: z.string(),
    leftAt: z.string(),
    note: optionalText(1000),
  })
  .refine(({ kind, note }) => kind !== OTHER_REASON || note !== '', {
    path: ['note'],
    error: msg('Tell the office the reason'),
  })
  .refine(({ isPartOfDay, arrivedAt, leftAt }) => !isPartOfDay || arrivedAt !== leftAt, {
    path: ['arrivedAt'],
    error: msg('Give one time, or two different times'),
  })
  .refine(
    ({ isPartOfDay, firstDay, lastDay }) => isPartOfDay || lastDay === '' || firstDay <= lastDay,
    {
      path: ['lastDay'],
      error: 'This is before the first day',
    },
  );

export type AbsenceValues = z.infer<typeof ABSENCE_SCHEMA>;

/** A chosen reason is sent in English, which the office reads. */
export function toReport({ kind, firstDay, lastDay, note, ...part }: AbsenceValues) {
  const reason = [kind !== OTHER_REASON && kind, note].filter(Boolean).join(': ');
  if (!part.isPartOfDay) return { firstDay, lastDay: lastDay || firstDay, reason };
  const times = { arrivedAt: part.arrivedAt || null, leftAt: part.leftAt || null };
  return { firstDay, lastDay: firstDay, ...times, reason };
}
