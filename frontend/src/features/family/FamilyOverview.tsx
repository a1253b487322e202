// A family's first screen: today's absences, new report cards, tonight's homework, what else needs
// doing, then each child.
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import PersonAddAltOutlined from '@mui/icons-material/PersonAddAltOutlined';
import { Button, Card } from '@mui/material';
import { Link } from 'react-router-dom';
import { t } from '@/lib/words';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { ConferenceNotice } from '@/widgets/conferences/ConferenceNotice';
import { UnreadAnnouncementsNotice } from '@/widgets/announcements/UnreadAnnouncementsNotice';
import { AbsenceReports } from './attendance/AbsenceReports';
import { AttendanceToday } from './attendance/AttendanceToday';
import { OpenAbsenceForm } from './attendance/OpenAbsenceForm';
import { CardGrid } from './CardGrid';
import { ChildCard } from './ChildCard';
import { useChildren, type Child } from './familyApi';
import { ReportCardNotices } from './ReportCardNotices';
import { TermPicker } from './TermPicker';
import { Tonight } from './Tonight';
import { TranslatedWork } from './translation/TranslatedWork';
import { WorkDue } from './WorkDue';

export default function FamilyOverview() {
  const query = useChildren();
  const isEmpty = query.data?.length === 0;
  return (
    <>
      <Loaded query={query}>
        {(family) =>
          isEmpty ? (
            <NoChild />
          ) : (
            <TranslatedWork family={family}>{(shown) => <Family family={shown} />}</TranslatedWork>
          )
        }
      </Loaded>
      <OpenAbsenceForm family={query.data} />
      <Button
        component={Link}
        to="/invitation"
        variant={isEmpty ? 'contained' : 'outlined'}
        startIcon={<PersonAddAltOutlined />}
        sx={{ alignSelf: { sm: isEmpty ? 'center' : 'start' } }}
      >
        {t('Add a child')}
      </Button>
    </>
  );
}

function Family({ family }: { family: Child[] }) {
  return (
    <>
      <AttendanceToday family={family} />
      <UnreadAnnouncementsNotice />
      <ReportCardNotices family={family} />
      <ConferenceNotice />
      <Tonight namesChildren family={family} />
      <AbsenceReports onlyRecent family={family} />
      <WorkDue family={family} />
      <TermPicker classes={family.flatMap(({ classes }) => classes)} />
      <CardGrid>
        {family.map((child) => (
          <ChildCard key={child.id} child={child} />
        ))}
      </CardGrid>
    </>
  );
}

function NoChild() {
  return (
    <Card>
      <EmptyState
        icon={<GroupsOutlined />}
        title={t('No child is linked to your account')}
        text={t(
          "Ask your child's teacher for an invitation. With it you can follow grades, homework and attendance here, and write to the teacher.",
        )}
      />
    </Card>
  );
}
