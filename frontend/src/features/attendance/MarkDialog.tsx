// One student's mark at one meeting, with all the school's codes, a tardy's time and a note.
import { Alert } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { z } from 'zod';
import { timeDuring } from '@/domain/attendance/classMeetings';
import { codeMeaning, markedAs } from '@/domain/attendance/codes';
import type { Marking } from '@/domain/attendance/marking';
import { officeWords } from '@/domain/attendance/markWords';
import { stateByOffice, type OfficeEntry, type RollCall } from '@/domain/attendance/meeting';
import type { AttendanceSettings, Code } from '@/domain/attendance/settings';
import { formatDay } from '@/lib/dates';
import { FormDialog } from '@/ui/forms/FormDialog';
import { optionalText } from '@/ui/forms/rules';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';

const PRESENT = '(present)';

const schema = z.object({ code: z.string(), arrivedAt: z.string(), note: optionalText() });
type Values = z.infer<typeof schema>;

interface MarkDialogProps {
  student: { id: string; label: string };
  roll: RollCall;
  marking: Marking;
  office: OfficeEntry | undefined;
  settings: AttendanceSettings;
  submitLabel: string;
  onSubmit: (marking: Marking) => void;
  onClose: () => void;
}

function codeOf(settings: AttendanceSettings, { state, excused, code }: Marking): string {
  const named = settings.codes.find(({ id }) => id === code);
  const meant = state ? codeMeaning(settings, state, excused) : undefined;
  return (named ?? meant)?.id ?? PRESENT;
}

export function MarkDialog(props: MarkDialogProps) {
  const { student, roll, marking, office, settings, submitLabel, onSubmit, onClose } = props;
  const code = codeOf(settings, marking);
  const codes = settings.codes.filter(({ id, retired }) => !retired || id === code);
  const [now] = useState(() => timeDuring(roll));
  const arrivedAt = marking.state === 'tardy' ? marking.arrivedAt : now;

  function submit(values: Values) {
    const chosen = codes.find(({ id }) => id === values.code) ?? null;
    const marked = values.code === code ? marking : { ...marking, ...markedAs(chosen) };
    const time = marked.state === 'tardy' ? values.arrivedAt : '';
    onSubmit({ ...marked, arrivedAt: time || null, note: values.note || null });
  }

  return (
    <FormDialog
      title={`${student.label}, ${formatDay(roll.date, 'EEE, MMM d')}`}
      maxWidth="xs"
      schema={schema}
      defaultValues={{ code, arrivedAt: arrivedAt ?? '', note: marking.note ?? '' }}
      draftKey={`mark:${roll.classId}:${roll.date}:${roll.meeting}:${student.id}`}
      submitLabel={submitLabel}
      onSubmit={submit}
      onClose={onClose}
    >
      <SelectInput
        name="code"
        label="Mark"
        options={[
          { value: PRESENT, label: 'Present' },
          ...codes.map(({ id, name }) => ({ value: id, label: name })),
        ]}
      />
      <ArrivalInput codes={codes} />
      <TextInput name="note" label="Note" wraps helperText="Families do not see it." />
      {office && (
        <Alert severity="info" role="note">
          From the office: {officeWords(settings, office)}.
          {stateByOffice(office, roll) && ' That counts instead of your mark, which is kept.'}
        </Alert>
      )}
    </FormDialog>
  );
}

function ArrivalInput({ codes }: { codes: Code[] }) {
  const chosen = useWatch<Values, 'code'>({ name: 'code' });
  const isTardy = codes.some(({ id, state }) => id === chosen && state === 'tardy');
  return isTardy && <TextInput name="arrivedAt" label="Arrived at" type="time" />;
}
