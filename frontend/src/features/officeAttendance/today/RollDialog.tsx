// The office takes or corrects one meeting's attendance, as from a substitute's paper list.
import { Alert, Typography } from '@mui/material';
import { useRef } from 'react';
import { z } from 'zod';
import { codeMeaning } from '@/domain/attendance/codes';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import type { Schemas } from '@/domain/records/records';
import { formatTime } from '@/domain/schedule/agenda';
import { formatDay } from '@/lib/dates';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { Loaded } from '@/ui/Loaded';
import { ViewDialog } from '@/ui/ViewDialog';
import { officeApi } from '@/widgets/attendance/office/officeApi';
import { attendanceApi } from '../api';
import { RollInput } from './RollInput';

type Roll = Schemas['ClassRoll'];

/** Each student is a field of her own, so that a teacher's change to another student merges in. */
const schema = z.record(z.string(), z.string().optional());
type Codes = z.infer<typeof schema>;

function markOf({ marks }: Schemas['RollEntry'], meeting: number) {
  return marks.find((mark) => mark.meeting === meeting);
}

/** Each student's code, which is blank if she is present. */
function codesIn(roll: Roll, meeting: number, settings: AttendanceSettings): Codes {
  function codeOf(entry: Schemas['RollEntry']): string {
    const { state, excused, code } = markOf(entry, meeting) ?? {};
    if (!state) return '';
    return (
      code ?? (codeMeaning(settings, state, excused) ?? codeMeaning(settings, state))?.id ?? ''
    );
  }
  return Object.fromEntries(roll.students.map((entry) => [entry.student.id, codeOf(entry)]));
}

interface RollDialogProps {
  classId: string;
  date: string;
  meeting: number;
  settings: AttendanceSettings;
  onClose: () => void;
}

export function RollDialog({ classId, date, meeting, settings, onClose }: RollDialogProps) {
  const query = attendanceApi.useClassRollQuery({ id: classId, date });
  const [save] = officeApi.useSaveClassRollMutation();
  const notify = useNotify();
  const latest = useRef<Roll>(null);
  const roll = query.currentData;
  const times = roll?.meetings.find((each) => each.meeting === meeting);

  if (!roll || !times) {
    return (
      <ViewDialog title="Class Attendance" onClose={onClose}>
        <Loaded query={{ ...query, data: roll }}>
          {({ name }) => <Alert severity="info">{name} has no such meeting on this day.</Alert>}
        </Loaded>
      </ViewDialog>
    );
  }

  async function readLatest() {
    latest.current = await query.refetch().unwrap();
    return codesIn(latest.current, meeting, settings);
  }

  async function submit(_: Codes, changed: Codes) {
    const students = latest.current?.students ?? [];
    // A draft may still have a student who has since been taken off the roll.
    const marks = students
      .filter(({ student }) => student.id in changed)
      .map((entry) => ({
        studentId: entry.student.id,
        code: changed[entry.student.id] === '' ? null : changed[entry.student.id],
        seen: markOf(entry, meeting)?.state,
      }));
    await save({ id: classId, date, meeting, marks }).unwrap();
    notify(`Attendance saved for ${roll?.name}`);
  }

  const codes = codesIn(roll, meeting, settings);
  return (
    <FormDialog
      title={`Attendance for ${roll.name}`}
      submitLabel={times.isTaken ? 'Save' : 'Submit Attendance'}
      draftKey={`class-roll:${classId}:${date}:${meeting}`}
      schema={schema}
      defaultValues={codes}
      readLatest={readLatest}
      onSubmit={submit}
      onClose={onClose}
    >
      <Typography variant="body2" color="textSecondary">
        {formatDay(date, 'EEEE, MMMM d')}
        {times.startsAt && `, ${formatTime(times.startsAt)}`}. Choose the button beside each student
        who is absent, or another code from the list. These are the class’s own marks, which its
        teachers can change.
      </Typography>
      <div>
        {roll.students.map((entry) => (
          <RollInput
            key={entry.student.id}
            entry={entry}
            times={times}
            savedCode={codes[entry.student.id]}
            settings={settings}
          />
        ))}
      </div>
    </FormDialog>
  );
}
