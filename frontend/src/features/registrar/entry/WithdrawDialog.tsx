// Withdraws a student on a date, or corrects that date.
import { Alert, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { formatDay, today } from '@/lib/dates';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FormDialog } from '@/ui/forms/FormDialog';
import { day } from '@/ui/forms/rules';
import { entryApi, type PlacedStudent } from './api';
import { effectOfDate } from './withdrawal';

function schemaFor(enteredOn: string | null | undefined) {
  const withdrawnOn = enteredOn
    ? day().refine((it) => it >= enteredOn, `The entry date is later: ${formatDay(enteredOn)}`)
    : day();
  return z.object({ withdrawnOn, graduated: z.boolean() });
}

export function WithdrawDialog({ entry, onClose }: { entry: PlacedStudent; onClose: () => void }) {
  const [withdraw] = entryApi.useWithdrawStudentMutation();
  const { name, enteredOn, withdrawnOn, graduated = false, ofSchool } = entry.student;
  return (
    <FormDialog
      title={withdrawnOn ? 'Change Withdrawal Date' : `Withdraw ${name}`}
      submitLabel={withdrawnOn ? 'Save' : 'Withdraw'}
      draftKey={`withdrawal:${entry.id}`}
      maxWidth="xs"
      schema={schemaFor(enteredOn)}
      defaultValues={{ withdrawnOn: withdrawnOn ?? today(), graduated }}
      onSubmit={(values) => withdraw({ id: entry.id, ...values }).unwrap()}
      onClose={onClose}
    >
      <DateInput
        name="withdrawnOn"
        label="Withdrawal date"
        helperText="The first day on which the student is no longer at the school."
      />
      <CheckboxInput name="graduated" label="This is a graduation" />
      <Effect entry={entry} />
      <Typography variant="body2" color="textSecondary">
        Grades, plans, contacts and guardian links are kept, and the student can be readmitted.
        {!ofSchool && ' This also adds the student to the school directory.'}
      </Typography>
    </FormDialog>
  );
}

function Effect({ entry }: { entry: PlacedStudent }) {
  const typed = day().safeParse(useWatch<{ withdrawnOn: string }>({ name: 'withdrawnOn' }));
  if (!typed.success) return null;
  return (
    <Alert severity="info" role="status">
      {effectOfDate(entry, typed.data)}
      {typed.data <= today() && (
        <div>Attendance from {formatDay(typed.data)} on no longer counts.</div>
      )}
    </Alert>
  );
}
