// Who sits in front and who is kept apart. This is the only place that shows either.
import { Alert, AlertTitle, Autocomplete, TextField, Typography } from '@mui/material';
import { z } from 'zod';
import { seatingOf } from '@/domain/seating/chart';
import { needsOf, setNeeds, unmetNeeds, type Needs } from '@/domain/seating/needs';
import { membersOf, type Member } from '@/domain/seating/roster';
import { newId } from '@/lib/ids';
import { useAllRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { RowsInput } from '@/ui/forms/RowsInput';
import { useField, type FieldProps } from '@/ui/forms/useField';

const MAX_SETS = 50;
const schema = z.object({
  inFront: z.array(z.string()),
  apart: z.array(
    z.object({
      setId: z.string(),
      studentIds: z.array(z.string()).min(2, 'Choose at least two students'),
    }),
  ),
});

export function NeedsDialog({ classId, onClose }: { classId: string; onClose: () => void }) {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const members = membersOf(records, classId);
  const unmet = unmetNeeds(seatingOf(records, classId, members));
  const submit = (needs: Needs) =>
    saveWithUndo(
      setNeeds(records, classId, needs),
      'Saved. Fill and Make Groups will follow these',
    );

  return (
    <FormDialog
      title="Seating Needs"
      draftKey={`seatingNeeds:${classId}`}
      schema={schema}
      defaultValues={needsOf(members)}
      onSubmit={submit}
      onClose={onClose}
    >
      <Typography variant="body2" color="textSecondary">
        These never show on the chart, in the picker, in groups or on paper.
      </Typography>
      {unmet.length > 0 && (
        <Alert severity="warning">
          <AlertTitle>Not met on the chart as it is now</AlertTitle>
          {unmet.map((sentence) => (
            <div key={sentence}>{sentence}</div>
          ))}
        </Alert>
      )}
      <StudentsInput name="inFront" label="In the front row" members={members} />
      <RowsInput
        name="apart"
        label="Keep apart"
        noun="set"
        helperText="No two students of a set get neighboring desks, even diagonally, or the same group."
        max={MAX_SETS}
        blank={() => ({ setId: newId(), studentIds: [] })}
      >
        {(prefix) => (
          <StudentsInput name={`${prefix}.studentIds`} label="Students" members={members} />
        )}
      </RowsInput>
    </FormDialog>
  );
}

function StudentsInput({ name, label, members }: FieldProps & { members: Member[] }) {
  const { value, setValue, inputRef, error } = useField<string[]>(name, []);
  const labels = new Map(members.map((member) => [member.id, member.label]));
  return (
    <Autocomplete
      multiple
      autoHighlight
      filterSelectedOptions
      options={[...labels.keys()]}
      getOptionLabel={(id) => labels.get(id) ?? 'A student who has left'}
      value={value}
      onChange={(_, chosen) => setValue(chosen)}
      renderInput={(params) => (
        <TextField
          {...params}
          label={label}
          inputRef={inputRef}
          error={Boolean(error)}
          helperText={error}
        />
      )}
    />
  );
}
