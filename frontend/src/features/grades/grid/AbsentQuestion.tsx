// Before the rest of a column is marked missing, asks about the students who were absent that day.
import { Typography } from '@mui/material';
import { z } from 'zod';
import type { Absence } from '@/domain/attendance/absences';
import { makeUpsFor } from '@/domain/attendance/makeUp';
import type { Assignment } from '@/domain/records/records';
import { formatDay, today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { SelectInput } from '@/ui/forms/SelectInput';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import type { Accepted } from './accepted';
import { describeAbsence, type Cell } from './sheet';
import type { Entries } from './useEntries';

export interface Owing {
  cell: Cell;
  absence: Absence | null;
}

interface AbsentQuestionProps {
  assignment: Assignment;
  owing: Owing[];
  entries: Entries;
  isPrivate: boolean;
  onClose: () => void;
}

/** One choice, for one student or for several. */
interface Asked {
  key: string;
  label: string;
  cells: Cell[];
  makeUpBy?: string;
}

const SCHEMA = z.record(z.string(), z.string().optional());
const CHOICES = [
  { value: 'blank', label: 'Leave blank' },
  { value: 'missing', label: 'Mark missing too' },
];

function choicesFor({ makeUpBy }: Asked) {
  if (!makeUpBy) return CHOICES;
  const past = makeUpBy < today() ? ' (already past)' : '';
  const label = `Give make-up days: due ${formatDay(makeUpBy, 'EEE, MMM d')}${past}`;
  return [...CHOICES, { value: 'makeUp', label }];
}

export function AbsentQuestion(props: AbsentQuestionProps) {
  const { assignment, owing, entries, isPrivate, onClose } = props;
  const records = useAllRecords();
  const settings = useAttendanceSettings();
  const present = owing.filter(({ absence }) => !absence).map(({ cell }) => cell);
  const absent = owing.flatMap(({ cell, absence }) => (absence ? { cell, absence } : []));

  function askByName({ cell, absence }: (typeof absent)[number]): Asked {
    const makeUp = makeUpsFor(records, cell.standing, settings, today()).find(
      ({ result }) => result.assignment.id === assignment.id,
    );
    const label = `${cell.name} (${describeAbsence(absence).toLowerCase()})`;
    return { key: cell.standing.student.id, label, cells: [cell], makeUpBy: makeUp?.to };
  }
  // The class knows who was out, so naming a row on a projector would show whose grades it holds.
  const together: Asked = {
    key: 'all',
    label: plural(absent.length, 'absent student'),
    cells: absent.map(({ cell }) => cell),
  };
  const asked = isPrivate ? [together] : absent.map(askByName);

  function submit(answers: z.infer<typeof SCHEMA>) {
    const answered = (choice: string) => asked.filter(({ key }) => answers[key] === choice);
    const missing = [...present, ...answered('missing').flatMap(({ cells }) => cells)];
    const dates = answered('makeUp').flatMap(({ cells, makeUpBy: dueDate }): Accepted[] =>
      dueDate
        ? cells.map((cell) => ({ cell, text: '', changes: { dueDate }, extraCredit: null }))
        : [],
    );
    entries.fill(
      missing.map((cell) => ({ cell, text: 'missing' })),
      dates,
    );
  }

  return (
    <FormDialog
      title={`Mark the rest missing: ${assignment.title}`}
      maxWidth="xs"
      schema={SCHEMA}
      defaultValues={Object.fromEntries(asked.map(({ key }) => [key, 'blank']))}
      onSubmit={submit}
      onClose={onClose}
    >
      <Typography variant="body2">
        {plural(absent.length, 'student was', 'students were')} absent on the due date,{' '}
        {formatDay(assignment.dueDate, 'MMM d')}.
        {present.length > 0 && ` ${plural(present.length, 'other')} will be marked missing.`}
      </Typography>
      {asked.map((each) => (
        <SelectInput key={each.key} name={each.key} label={each.label} options={choicesFor(each)} />
      ))}
    </FormDialog>
  );
}
