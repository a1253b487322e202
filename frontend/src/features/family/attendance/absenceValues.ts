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
    note: optionalText(1000),
  })
  .refine(({ kind, note }) => kind !== OTHER || note !== '', {
    path: ['note'],
    error: 'Tell the office the reason',
  })
  .refine(({ firstDay, lastDay }) => lastDay === '' || firstDay <= lastDay, {
    path: ['lastDay'],
    error: 'This is before the first day',
  });

export type AbsenceValues = z.infer<typeof ABSENCE_SCHEMA>;

export function toReport({ kind, firstDay, lastDay, note }: AbsenceValues) {
  const reason = [kind !== OTHER && kind, note].filter(Boolean).join(': ');
  return { firstDay, lastDay: lastDay || firstDay, reason };
}
