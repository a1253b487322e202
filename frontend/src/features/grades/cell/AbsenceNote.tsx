// Says in a cell's details that the student was absent when the work was due.
import { Alert, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { absenceOn } from '@/domain/attendance/absences';
import { makeUpsFor } from '@/domain/attendance/makeUp';
import type { Standing } from '@/domain/gradebook/standing';
import type { Assignment, Records } from '@/domain/records/records';
import { formatDay, today } from '@/lib/dates';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';
import { describeAbsence } from '../grid/sheet';

interface AbsenceNoteProps {
  records: Records;
  standing: Standing;
  assignment: Assignment;
}

export function AbsenceNote({ records, standing, assignment }: AbsenceNoteProps) {
  const settings = useAttendanceSettings();
  const absence = absenceOn(records, standing.enrollment, assignment.dueDate, settings);
  if (!absence) return null;
  const isOffered = makeUpsFor(records, standing, settings, today()).some(
    ({ result }) => result.assignment.id === assignment.id,
  );
  return (
    <Alert severity="info" role="note">
      {describeAbsence(absence)} on the due date, {formatDay(absence.date)}.{' '}
      {isOffered && (
        <Link
          component={RouterLink}
          color="inherit"
          to={`/students/${standing.student.id}?makeUp=1`}
        >
          Give make-up days
        </Link>
      )}
    </Alert>
  );
}
