// An administrator starts a student's plan, and chooses the case manager who fills it in.
import { useState } from 'react';
import { z } from 'zod';
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { Loaded } from '@/ui/Loaded';
import { registrarApi, type StudentRecord } from './api';
import { GRANT } from './CaseManagerButtons';

const TYPES = ['IEP', '504'] as const;

const SCHEMA = z
  .object({
    type: z.enum(TYPES),
    caseManagerId: z.string().min(1, 'Case manager is required'),
    startDate: day('Start date'),
    reviewDate: day('Review date'),
  })
  .refine(({ startDate, reviewDate }) => reviewDate === '' || reviewDate >= startDate, {
    path: ['reviewDate'],
    error: 'The review cannot come before the start',
  });

interface StartPlanDialogProps {
  record: StudentRecord;
  onClose: () => void;
}

export function StartPlanDialog({ record, onClose }: StartPlanDialogProps) {
  const teachers = registrarApi.useAssignableTeachersQuery(undefined);
  const [startPlan] = registrarApi.useStartPlanMutation();
  const notify = useNotify();
  // Made once, so that trying again after a lost answer starts no second plan.
  const [id] = useState(newId);

  async function submit(values: z.infer<typeof SCHEMA>) {
    await startPlan({ id, studentId: record.id, ...values }).unwrap();
    notify('Plan started. Its case manager finds it in My Caseload.');
  }

  return (
    <FormDialog
      title={`Start a Plan for ${record.student.name}`}
      submitLabel="Start Plan"
      draftKey={`startPlan:${record.id}`}
      schema={SCHEMA}
      defaultValues={{ type: 'IEP', caseManagerId: '', startDate: today(), reviewDate: '' }}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput name="type" label="Plan Type" options={TYPES} />
      <FieldRow>
        <DateInput name="startDate" label="Start Date" />
        <DateInput name="reviewDate" label="Review Date" />
      </FieldRow>
      <Loaded query={teachers}>
        {(all) => (
          <SelectInput
            name="caseManagerId"
            label="Case Manager"
            helperText="Writes the accommodations and goals. You can choose yourself."
            options={all.map((each) => ({ value: each.id, label: `${each.name} (${each.email})` }))}
          />
        )}
      </Loaded>
      <Caption>{GRANT}</Caption>
    </FormDialog>
  );
}
