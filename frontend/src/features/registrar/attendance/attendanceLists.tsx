// The lists in the attendance of a student's record. One that is empty is left out.
import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { StaffDay } from '@/domain/attendance/staffDays';
import { daysOfReport } from '@/domain/families/attendanceWords';
import type { Schemas } from '@/domain/records/records';
import { dayAt, formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { useShortList } from '@/ui/useShortList';
import { DayActions } from '@/widgets/attendance/office/DayActions';
import { DayChip, DayDetails } from '@/widgets/attendance/office/DayDetails';
import { ListRow, RowList } from '@/widgets/attendance/office/ListRow';
import type { MarkTarget } from '@/widgets/attendance/office/MarkDialog';
import type { MarkedStudent } from '@/widgets/attendance/office/markForm';
import { ReportStatusChip } from '@/widgets/attendance/office/ReportStatusChip';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';

const SHOWN_AT_FIRST = 4;

function ShortList({ title, children }: { title: string; children: ReactElement[] }) {
  const { shown, more } = useShortList(children, SHOWN_AT_FIRST);
  if (children.length === 0) return null;
  return (
    <div>
      <Typography variant="subtitle2" component="h3" sx={{ mb: 0.5 }}>
        {title}
      </Typography>
      <RowList label={title}>{shown}</RowList>
      {more}
    </div>
  );
}

interface MarkedDaysProps {
  title: string;
  student: MarkedStudent;
  days: StaffDay[];
  /** Absent for someone who only reads the record. */
  onMark?: (target: MarkTarget) => void;
}

export function MarkedDays({ title, student, days, onMark }: MarkedDaysProps) {
  const settings = useAttendanceSettings();
  function rowOf(day: StaffDay) {
    const name = formatDay(day.date, 'EEE, MMM d, yyyy');
    const shown = { day, settings };
    return (
      <ListRow
        key={day.date}
        title={name}
        chips={<DayChip {...shown} />}
        actions={onMark && <DayActions name={name} student={student} onMark={onMark} {...shown} />}
      >
        <DayDetails {...shown} />
      </ListRow>
    );
  }
  return <ShortList title={title}>{days.map(rowOf)}</ShortList>;
}

export function FamilyReports({ reports }: { reports: Schemas['AbsenceReport'][] }) {
  return (
    <ShortList title="Reported by the family">
      {reports.map(({ id, status, reason, reply, sentAt, ...when }) => (
        <ListRow key={id} title={daysOfReport(when)} chips={<ReportStatusChip status={status} />}>
          <q>{reason}</q>
          <Caption>
            Sent {formatDay(dayAt(sentAt))}
            {reply && ` · The office replied: ${reply}`}
          </Caption>
        </ListRow>
      ))}
    </ShortList>
  );
}
