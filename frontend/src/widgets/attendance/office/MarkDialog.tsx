// The office marks whole days, a late arrival or an early leave, for one student or several.
import { Typography } from '@mui/material';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import type { StaffDay } from '@/domain/attendance/staffDays';
import { plural } from '@/lib/text';
import { useNotify, type Notice } from '@/ui/feedback/useNotify';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import type { Options } from '@/ui/option';
import { useAttendanceSettings } from '../useAttendanceSettings';
import {
  entryOf,
  MARK_KINDS,
  markSchema,
  startingValues,
  wholeDayChoices,
  type MarkedStudent,
  type MarkValues,
} from './markForm';
import { StudentsInput } from './StudentsInput';
import { useOfficeMarking } from './useOfficeMarking';

const KIND_OPTIONS = Object.entries(MARK_KINDS).map(([value, { label }]) => ({ value, label }));
/** The server's names for the fields that are always shown. */
const FIELD_OF: Partial<Record<string, string>> = { firstDay: 'firstDay', lastDay: 'lastDay' };

export interface MarkTarget {
  date: string;
  /** Without one, the dialog asks whom to mark. */
  student?: MarkedStudent;
  /** The mark that is being changed, as the user saw it. */
  office?: StaffDay['office'];
}

export function MarkDialog({ target, onClose }: { target: MarkTarget; onClose: () => void }) {
  const { date, student, office } = target;
  const choices = wholeDayChoices(useAttendanceSettings(), office?.mark);
  const sendMarking = useOfficeMarking();
  const notify = useNotify();
  const [start] = useState(() => startingValues(student ? [student] : [], date, office?.mark));

  async function submit(values: MarkValues) {
    const days = await sendMarking({
      studentIds: values.students.map(({ id }) => id),
      firstDay: values.firstDay,
      lastDay: values.lastDay || values.firstDay,
      mark: entryOf(values, choices),
      seen: office?.markedAt,
    });
    if (days !== null) notify(outcomeOf(values, days));
    return days !== null;
  }

  return (
    <FormDialog
      title={student ? `Mark ${student.name}` : 'Mark Students'}
      draftKey={`office-mark:${office ? 'saved' : 'new'}:${student?.id ?? ''}:${date}`}
      schema={markSchema}
      defaultValues={start}
      fieldOf={(name) => FIELD_OF[name]}
      onSubmit={submit}
      onClose={onClose}
    >
      {!student && <StudentsInput name="students" label="Students" />}
      <MarkFields codes={choices} isDayFixed={Boolean(office)} />
    </FormDialog>
  );
}

function outcomeOf({ students, kind }: MarkValues, days: number): Notice {
  if (days === 0) return { message: 'The office had no marks on those days.', severity: 'info' };
  const [only, second] = students;
  const whom = only && !second ? only.name : plural(students.length, 'student');
  const count = `${plural(days, 'day')}${second ? ' in all' : ''}`;
  return { message: `${kind === 'none' ? 'Cleared' : 'Marked'} ${count} for ${whom}` };
}

function MarkFields({ codes, isDayFixed }: { codes: Options; isDayFixed: boolean }) {
  const kind = useWatch<MarkValues, 'kind'>({ name: 'kind' });
  const { times } = MARK_KINDS[kind];
  return (
    <>
      <FieldRow>
        <SelectInput name="kind" label="What to mark" options={KIND_OPTIONS} />
        {kind === 'wholeDay' && <SelectInput name="code" label="Code" options={codes} />}
      </FieldRow>
      {times.length > 0 && (
        <>
          <FieldRow>
            {times.map(([name, label]) => (
              <TextInput key={name} name={name} label={label} type="time" />
            ))}
          </FieldRow>
          <CheckboxInput name="excused" label="Excused" />
        </>
      )}
      <FieldRow>
        <DateInput name="firstDay" label="First day" disabled={isDayFixed} />
        <DateInput
          name="lastDay"
          label="Last day"
          helperText="Blank for one day. Weekends and days off are skipped."
        />
      </FieldRow>
      {kind !== 'none' && (
        <TextInput
          wraps
          name="note"
          label="Note"
          helperText="For the office, administrators and an assigned case manager."
        />
      )}
      <Typography variant="body2" color="textSecondary">
        The office’s mark stands over the teachers’. Theirs are kept, and count again if it is
        removed.
      </Typography>
    </>
  );
}
