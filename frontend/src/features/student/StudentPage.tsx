// One student's page. Her details and contacts are kept here, and every other record on its own screen.
import PersonOffOutlined from '@mui/icons-material/PersonOffOutlined';
import { Box, Button, Card } from '@mui/material';
import { Link, Navigate, useParams } from 'react-router-dom';
import { startsLabelIn, withFirstDay } from '@/domain/classes/firstDays';
import { selectStudents } from '@/domain/classes/roster';
import { shownName } from '@/domain/classes/shownName';
import { selectStandings } from '@/domain/gradebook/gradebook';
import { classesEverOf } from '@/domain/gradebook/past';
import { live } from '@/domain/records/live';
import { findProgress } from '@/domain/skills/skillProgress';
import { entriesAbout } from '@/domain/specialEducation/ownRecord';
import { useAllRecords, useLive } from '@/sync/hooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { ClassChip } from '@/ui/ClassChip';
import { EmptyState } from '@/ui/EmptyState';
import { Page } from '@/ui/Page';
import { Switch } from '@/ui/plain/Switch';
import { TwoColumns } from '@/ui/TwoColumns';
import { useIsPhone } from '@/ui/useIsPhone';
import { CallHomeButton } from '@/widgets/communications/CallHomeButton';
import { DisclosuresCard } from '@/widgets/plans/DisclosuresCard';
import { MedicalAlert } from '@/widgets/students/StudentDetails';
import { AttendanceCard } from './attendance/AttendanceCard';
import { CheckInsCard } from './CheckInsCard';
import { ContactsCard } from './ContactsCard';
import { DetailsCard } from './DetailsCard';
import { GradesCard } from './GradesCard';
import { GuardiansCard } from './GuardiansCard';
import { LogCard } from './LogCard';
import { MessageButton } from './MessageButton';
import { MissingWorkCard } from './MissingWorkCard';
import { PlansCard } from './PlansCard';
import { PrintMenu } from './PrintMenu';
import { SkillsCard } from './SkillsCard';
import { StandardsCard } from './StandardsCard';
import { useReadsWholeRecord } from './useReadsWholeRecord';

export default function StudentPage() {
  const { id } = useParams();
  const records = useAllRecords();
  const progress = findProgress(records, id);
  const isFormer = !selectStudents(records).some((student) => student.id === id);
  const disclosures = useLive('disclosure');
  const readsRecord = useReadsWholeRecord(id);
  const [isPrivate, setPrivate] = useNamesHidden();
  const isPhone = useIsPhone();
  if (isFormer && readsRecord) return <Navigate to="record" replace />;
  if (!progress) return <StudentNotFound />;
  const { student } = progress;
  const standings = selectStandings(records).filter((each) => each.student.id === id);
  const hasPlan = live(records, 'plan').some(({ studentId }) => studentId === id);
  const mayLog = !isFormer || hasPlan || classesEverOf(records, student.id).length > 0;
  const showsRecord = !student.nameOnly;
  const showsBothNames = shownName(student) !== student.name;

  // The `key` closes every folded section again when the page moves to another student.
  return (
    <Page
      key={student.id}
      title={student.label}
      subtitle={
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}>
          {showsBothNames && <Box sx={{ mr: 0.75 }}>On record as {student.name}</Box>}
          {student.classes.map((each) => (
            <ClassChip
              key={each.id}
              id={each.id}
              name={each.name}
              label={withFirstDay(each.name, startsLabelIn(records, each.id, student.id))}
            />
          ))}
          {student.classes.length === 0 &&
            (isFormer ? 'Not in your present classes' : 'Not in a class')}
        </Box>
      }
      primary={!isFormer && <MessageButton student={student} />}
      actions={
        <>
          <Switch label="Hide names" isOn={isPrivate} onChange={setPrivate} />
          <PrintMenu studentId={student.id} standings={standings} />
        </>
      }
    >
      {showsRecord && <MedicalAlert text={student.medicalAlert} />}
      {/* On a phone the Contacts card is far down the page. */}
      {showsRecord && isPhone && <CallHomeButton student={student} withWords />}
      <TwoColumns
        main={
          <>
            {standings.length > 0 && <MissingWorkCard standings={standings} />}
            <GradesCard studentId={student.id} />
            <StandardsCard studentId={student.id} />
            <AttendanceCard studentId={student.id} standings={standings} />
            <SkillsCard progress={progress} isFormer={isFormer} />
          </>
        }
        side={
          <>
            {showsRecord && <ContactsCard student={student} />}
            {!isFormer && <GuardiansCard student={student} />}
            {showsRecord && <DetailsCard student={student} isFormer={isFormer} />}
            <LogCard studentId={student.id} mayLog={mayLog} />
            {(!isFormer || hasPlan) && <PlansCard student={student} />}
            <CheckInsCard studentId={student.id} isFormer={isFormer} />
            <DisclosuresCard entries={entriesAbout(disclosures, student.id, '')} />
          </>
        }
      />
    </Page>
  );
}

function StudentNotFound() {
  return (
    <Page title="Student not found">
      <Card>
        <EmptyState
          icon={<PersonOffOutlined />}
          title="This student is not on your roster"
          text="The link may be wrong, or the student may have been deleted or handed over to another teacher."
          action={
            <Button variant="contained" component={Link} to="/classroom-management">
              Manage Students
            </Button>
          }
        />
      </Card>
    </Page>
  );
}
