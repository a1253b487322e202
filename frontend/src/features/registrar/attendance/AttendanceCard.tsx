// A student's attendance on her record: her totals, her marked days, and the marks to come.
import { Button, Stack } from '@mui/material';
import { useState } from 'react';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { useToday, useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { Disclosure } from '@/ui/Disclosure';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { MarkDialog, type MarkTarget } from '@/widgets/attendance/office/MarkDialog';
import type { MarkedStudent } from '@/widgets/attendance/office/markForm';
import { officeApi } from '@/widgets/attendance/office/officeApi';
import type { StudentRecord } from '../api';
import { FamilyReports, MarkedDays } from './attendanceLists';
import { TotalsTable } from './TotalsTable';

type Attendance = Schemas['StudentAttendance'];

/** The office has only this school year's. */
export function OfficeAttendanceCard({ student }: { student: MarkedStudent }) {
  const query = officeApi.useKeptAttendanceQuery(student.id);
  if (query.currentData && !query.error) {
    return <AttendanceCard student={student} attendance={query.currentData} />;
  }
  return (
    <SectionCard title="Attendance">
      <Loaded query={{ error: query.error, refetch: query.refetch }}>{() => null}</Loaded>
    </SectionCard>
  );
}

export function RecordAttendanceCard({ record }: { record: StudentRecord }) {
  return (
    <AttendanceCard
      student={{ id: record.id, name: record.student.name }}
      attendance={record.attendance}
      earlier={record.earlierAttendance}
      reports={record.absenceReports}
    />
  );
}

interface AttendanceCardProps {
  student: MarkedStudent;
  attendance: Attendance;
  earlier?: Attendance;
  reports?: Schemas['AbsenceReport'][];
}

const isEmpty = ({ totals, days }: Attendance) => totals.recorded === 0 && days.length === 0;

function AttendanceCard({ student, attendance, earlier, reports = [] }: AttendanceCardProps) {
  const keeps = may(useUser(), 'keepRecords');
  const today = useToday();
  const [marking, setMarking] = useState<MarkTarget | null>(null);
  const rows = { student, onMark: keeps ? setMarking : undefined };

  return (
    <SectionCard
      title="Attendance"
      subtitle="This school year"
      action={
        keeps && (
          <Button onClick={() => setMarking({ student, date: today })}>Mark Attendance</Button>
        )
      }
    >
      <Stack spacing={2}>
        {isEmpty(attendance) ? (
          <Caption>No attendance has been recorded.</Caption>
        ) : (
          <TotalsTable label="Attendance this school year" attendance={attendance} />
        )}
        <MarkedDays title="Days to come" days={attendance.coming} {...rows} />
        <MarkedDays title="Marked days" days={attendance.days} {...rows} />
        <FamilyReports reports={reports} />
        {earlier && !isEmpty(earlier) && (
          <Disclosure what="earlier years">
            <Stack spacing={2}>
              <TotalsTable label="Attendance in earlier years" attendance={earlier} />
              <MarkedDays title="Marked days of earlier years" days={earlier.days} {...rows} />
            </Stack>
          </Disclosure>
        )}
      </Stack>
      {marking && <MarkDialog target={marking} onClose={() => setMarking(null)} />}
    </SectionCard>
  );
}
