// One student's page. The office has her directory entry. An administrator has her whole record
// under it, which an assigned case manager only reads.
import { Box } from '@mui/material';
import { useParams } from 'react-router-dom';
import { may, worksInOffice } from '@/domain/accounts/roles';
import { useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { TwoColumns } from '@/ui/TwoColumns';
import { GuardiansPanel } from '@/widgets/guardians/GuardiansPanel';
import { DisclosuresCard } from '@/widgets/plans/DisclosuresCard';
import { registrarApi } from './api';
import { OfficeAttendanceCard, RecordAttendanceCard } from './attendance/AttendanceCard';
import { ClassesCard } from './ClassesCard';
import { entryApi } from './entry/api';
import { EntryPage, NoEntryPage } from './entry/EntryPage';
import { PresentClassesCard } from './entry/PresentClassesCard';
import {
  CheckInsCard,
  CommunicationsCard,
  MessagesCard,
  OtherRecordsCards,
  SkillsCard,
} from './logCards';
import { LooksCard } from './LooksCard';
import { PlansCard } from './PlansCard';
import { RecordActions } from './RecordActions';
import { StandardsCard } from './StandardsCard';

const NO_STUDENT = 'The directory has no such student. They may have been merged or erased.';
const NOT_ASSIGNED =
  'The whole record of a school’s student is for administrators, and for a case manager whom an administrator has assigned.';

export default function StudentRecordPage() {
  const { id = '' } = useParams();
  return worksInOffice(useUser()) ? <OfficeEntry id={id} /> : <WholeRecord id={id} />;
}

function OfficeEntry({ id }: { id: string }) {
  const query = entryApi.useDirectoryEntryQuery(id);
  const entry = query.error ? undefined : query.currentData;
  if (!entry) return <NoEntryPage query={query} refusal={NO_STUDENT} />;
  return (
    <EntryPage
      entry={entry}
      classesCard={<PresentClassesCard entry={entry} />}
      attendanceCard={<OfficeAttendanceCard student={{ id, name: entry.student.name }} />}
    />
  );
}

function WholeRecord({ id }: { id: string }) {
  const query = registrarApi.useStudentRecordQuery(id);
  const manages = may(useUser(), 'administer');
  const record = query.error ? undefined : query.currentData;
  if (!record) return <NoEntryPage query={query} refusal={manages ? NO_STUDENT : NOT_ASSIGNED} />;

  const { student } = record;
  const classes = record.classes.filter(({ endedOn, archived }) => !endedOn && !archived);
  return (
    <EntryPage
      entry={{ ...record, classes }}
      notice={<Caption>Opening this record is logged. Administrators can see who looked.</Caption>}
      actions={manages && <RecordActions record={record} />}
      classesCard={<ClassesCard record={record} manages={manages} />}
      attendanceCard={<RecordAttendanceCard record={record} />}
    >
      <TwoColumns
        main={
          <>
            <StandardsCard record={record} />
            <PlansCard record={record} manages={manages} />
            {manages && <GuardiansPanel student={{ id, name: student.name }} />}
            <CommunicationsCard record={record} />
            <MessagesCard record={record} />
          </>
        }
        side={
          <>
            {student.notes && <NotesCard notes={student.notes} />}
            <SkillsCard record={record} />
            <CheckInsCard record={record} />
            <OtherRecordsCards record={record} />
            <DisclosuresCard entries={record.disclosures} />
            {manages && <LooksCard studentId={id} />}
          </>
        }
      />
    </EntryPage>
  );
}

function NotesCard({ notes }: { notes: string }) {
  return (
    <SectionCard title="Notes" subtitle="Written by teachers">
      <Box sx={{ typography: 'body2', whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {notes}
      </Box>
    </SectionCard>
  );
}
