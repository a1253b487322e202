// What a typed observation must be.
import { z } from 'zod';
import type { Measure } from '@/domain/goals/aimLine';
import type { StudentPlan } from '@/domain/studentPlans';
import { today } from '@/lib/dates';
import { amount, day, wholeNumber } from '@/ui/forms/rules';

export const MAX_VALUE = 100_000;

export interface MeasuredGoal {
  plan: StudentPlan;
  measure: Measure;
}

export const OBSERVATION = z
  .object({
    value: amount('A value', MAX_VALUE),
    tried: wholeNumber('Tried', 1, 1000).nullable(),
    date: day().refine((date) => date <= today(), 'That day has not come yet'),
  })
  .refine(
    ({ value, tried }) => tried === null || value <= tried,
    'More cannot be correct than were tried',
  );
