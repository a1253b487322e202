// Gives a goal its baseline, target, unit, direction and date.
import { z } from 'zod';
import { update } from '@/domain/edits';
import type { Measure } from '@/domain/goals/aimLine';
import { measureOf } from '@/domain/goals/measures';
import { PERCENT } from '@/domain/goals/words';
import type { StudentPlan } from '@/domain/studentPlans';
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { useSave } from '@/sync/hooks';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { amount, day, requiredText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { MAX_VALUE } from './observationForm';

const DIRECTIONS = [
  { value: 'up', label: 'Higher is better' },
  { value: 'down', label: 'Lower is better' },
];

const SCHEMA = z
  .object({
    goal: z.string(),
    baseline: z.number().nullable().pipe(amount('Baseline', MAX_VALUE)),
    target: z.number().nullable().pipe(amount('Target', MAX_VALUE)),
    unit: requiredText('Unit'),
    direction: z.enum(['up', 'down']),
    startDate: day('Start date'),
    targetDate: day('Target date'),
  })
  .refine(
    ({ direction, baseline, target }) =>
      direction === 'up' ? target > baseline : target < baseline,
    { path: ['target'], error: 'The target must be better than the baseline' },
  )
  .refine(({ startDate, targetDate }) => startDate < targetDate, {
    path: ['targetDate'],
    error: 'The target date must follow the start',
  });

interface MeasureDialogProps {
  plan: StudentPlan;
  goal: string;
  measure?: Measure;
  onClose: () => void;
}

export function MeasureDialog({ plan, goal, measure, onClose }: MeasureDialogProps) {
  const save = useSave();
  const free = new Set([goal, ...plan.goals.filter((each) => !measureOf(plan, each))]);

  function submit(values: z.output<typeof SCHEMA>) {
    const others = (plan.measures ?? []).filter(({ id }) => id !== measure?.id);
    save(
      update('plan', plan.id, { measures: [...others, { ...values, id: measure?.id ?? newId() }] }),
    );
  }

  return (
    <FormDialog
      title="Measure a Goal"
      draftKey={`measure:${plan.id}:${goal}`}
      schema={SCHEMA}
      defaultValues={
        measure ?? {
          goal,
          baseline: null,
          target: null,
          unit: PERCENT,
          direction: 'up',
          startDate: today(),
          targetDate: plan.reviewDate,
        }
      }
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput name="goal" label="Goal" options={[...free]} />
      <FieldRow>
        <TextInput
          name="unit"
          label="Unit"
          helperText="Such as words a minute. With %, you can record correct out of tried, and link assignments."
        />
        <SelectInput name="direction" label="Direction" options={DIRECTIONS} />
      </FieldRow>
      <FieldRow>
        <TextInput name="baseline" type="number" label="Baseline" />
        <DateInput name="startDate" label="Start date" />
      </FieldRow>
      <FieldRow>
        <TextInput name="target" type="number" label="Target" />
        <DateInput name="targetDate" label="Target date" />
      </FieldRow>
    </FormDialog>
  );
}
