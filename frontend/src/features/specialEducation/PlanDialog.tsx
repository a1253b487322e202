// Creating or editing a plan. Its author becomes its case manager.
import { z } from 'zod';
import { studentOptions } from '@/domain/classes/roster';
import { goalStandardsOf, standardsOfGoal } from '@/domain/goals/goalStandards';
import { goalFields, goalsOf } from '@/domain/goals/measures';
import { MAX_EXTRA_DAYS } from '@/domain/gradebook/extensions';
import { create, update } from '@/domain/records/edits';
import {
  MAX_PLAN_ITEMS,
  selectSupportedStudents,
  type StudentPlan,
} from '@/domain/specialEducation/studentPlans';
import { blanksToNull } from '@/lib/blanks';
import { today } from '@/lib/dates';
import { isSameValue } from '@/lib/values';
import { useRecords, useSave, useUser } from '@/sync/hooks';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day, optionalText, requiredText, wholeNumber } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { TextListInput } from '@/ui/forms/TextListInput';
import { MAX_TAGS, tagsSchema } from '@/widgets/standards/tagRules';
import { GoalsInput } from './GoalsInput';

const TYPES = ['IEP', '504'] as const;

const goal = z.object({
  id: z.string(),
  text: requiredText('Goal', 2000),
  // A stored draft may be from before goals had standards.
  standards: tagsSchema.optional().transform((tags) => tags ?? []),
});

function schemaFor(studentIds: string[]) {
  return z
    .object({
      studentId: z.string().refine((id) => studentIds.includes(id), 'Student is required'),
      type: z.enum(TYPES),
      startDate: day('Start date'),
      reviewDate: day('Review date'),
      accommodations: z
        .array(requiredText('Accommodation', 2000))
        .max(MAX_PLAN_ITEMS, `List at most ${MAX_PLAN_ITEMS}`),
      extraDays: wholeNumber('Extended time', 0, MAX_EXTRA_DAYS),
      goals: z.array(goal),
      notes: optionalText(10_000),
    })
    .refine(({ startDate, reviewDate }) => reviewDate === '' || reviewDate >= startDate, {
      path: ['reviewDate'],
      error: 'The review cannot come before the start',
    })
    .superRefine(({ goals }, context) => {
      if (goals.flatMap(({ standards }) => standards).length <= MAX_TAGS) return;
      const path = ['goals', goals.length - 1, 'standards'];
      context.addIssue({ code: 'custom', path, message: `Name at most ${MAX_TAGS} in one plan` });
    });
}
type Values = z.infer<ReturnType<typeof schemaFor>>;

interface PlanDialogProps {
  plan?: StudentPlan;
  /** The student whom a new plan is for. */
  presetId?: string;
  onClose: () => void;
}

export function PlanDialog({ plan, presetId = '', onClose }: PlanDialogProps) {
  const students = useRecords(selectSupportedStudents).filter(({ nameOnly }) => !nameOnly);
  const user = useUser();
  const save = useSave();
  const options = plan
    ? [{ value: plan.studentId, label: plan.studentName }]
    : studentOptions(students);
  const savedGoals = plan ? goalsOf(plan) : [];

  function fieldsOfGoals(goals: Values['goals']) {
    const goalStandards = goalStandardsOf(plan ?? {}, goals);
    const isChanged = !isSameValue(goalStandards, plan?.goalStandards);
    return { ...goalFields(goals), ...(isChanged && { goalStandards }) };
  }

  function submit(values: Values, changed: Partial<Values>) {
    if (plan) {
      const { goals, ...others } = blanksToNull(changed, 'notes');
      save(update('plan', plan.id, { ...others, ...(goals && fieldsOfGoals(goals)) }));
    } else if (user) {
      const fields = { ...blanksToNull(values, 'notes'), ...fieldsOfGoals(values.goals) };
      save(create('plan', { ...fields, caseManagerId: user.id }));
    }
  }

  return (
    <FormDialog
      title={plan ? 'Edit Plan' : 'Create New Plan'}
      submitLabel={plan ? 'Save Changes' : 'Create Plan'}
      draftKey={`plan:${plan?.id ?? `new${presetId}`}`}
      schema={schemaFor(options.map(({ value }) => value))}
      defaultValues={{
        studentId: plan?.studentId ?? presetId,
        type: plan?.type ?? 'IEP',
        startDate: plan?.startDate ?? today(),
        reviewDate: plan?.reviewDate ?? '',
        accommodations: plan?.accommodations ?? [],
        extraDays: plan?.extraDays ?? 0,
        goals: savedGoals.map(({ id, text }) => ({
          id,
          text,
          standards: standardsOfGoal(plan ?? {}, id),
        })),
        notes: plan?.notes ?? '',
      }}
      onSubmit={submit}
      onClose={onClose}
    >
      <FieldRow>
        <SelectInput
          name="studentId"
          label="Student"
          options={options}
          disabled={Boolean(plan)}
          helperText={options.length === 0 ? 'Add students in Classroom Management.' : undefined}
        />
        <SelectInput name="type" label="Plan Type" options={TYPES} />
      </FieldRow>
      <FieldRow>
        <DateInput name="startDate" label="Start Date" />
        <DateInput name="reviewDate" label="Review Date" />
      </FieldRow>
      <TextListInput name="accommodations" label="Accommodations" itemLabel="Accommodation" />
      <TextInput
        name="extraDays"
        type="number"
        label="Extended time, in school days"
        helperText="Added to this student’s due dates in every class, from today on. 0 for none."
      />
      <GoalsInput saved={savedGoals} />
      <TextInput
        name="notes"
        label="Notes"
        multiline
        placeholder="Optional"
        helperText="The student's other teachers can read the whole plan."
      />
    </FormDialog>
  );
}
