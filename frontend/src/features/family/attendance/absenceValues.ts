// The fields of an absence report, and the report that they make.
import { z } from 'zod';
import { day, optionalDay, optionalText } from '@/ui/forms/rules';

const OTHER = 'Other';
export const REASONS = ['Sick', 'Doctor or dentist', 'Family matter', 'Religious holiday', OTHER];

export const ABSENCE_SCHEMA = z
  .object({
    kind: z.string().min(1, 'Choose a reason'),
    firstDay: day('First day'),
    lastDay: optionalDay,
    isPartOfDay: z.boolean(),
    arrivedAt: z.string(),
    leftAt: z.string(),
    note: optionalText(1000),
  })
  .refine(({ kind, note }) => kind !== OTHER || note !== '', {
    path: ['note'],
    error: 'Tell the office the reason',
  })
  .refine(({ isPartOfDay, arrivedAt, leftAt }) => !isPartOfDay || arrivedAt !== leftAt, {
    path: ['arrivedAt'],
    error: 'Give one time, or two different times',
  })
  .refine(
    ({ isPartOfDay, firstDay, lastDay }) => isPartOfDay || lastDay === '' || firstDay <= lastDay,
    {
      path: ['lastDay'],
      error: 'This is before the first day',
    },
  );

export type AbsenceValues = z.infer<typeof ABSENCE_SCHEMA>;

export function toReport({ kind, firstDay, lastDay, note, ...part }: AbsenceValues) {
  const reason = [kind !== OTHER && kind, note].filter(Boolean).join(': ');
  if (!part.isPartOfDay) return { firstDay, lastDay: lastDay || firstDay, reason };
  const times = { arrivedAt: part.arrivedAt || null, leftAt: part.leftAt || null };
  return { firstDay, lastDay: firstDay, ...times, reason };
}
