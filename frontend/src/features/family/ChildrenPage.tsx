// The caller's children, and a page for each of them.
import ArrowBack from '@mui/icons-material/ArrowBack';
import { Alert, Button } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { shownName } from '@/domain/classes/shownName';
import { useUser } from '@/sync/hooks';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { OpenAbsenceForm } from './attendance/OpenAbsenceForm';
import { ChildDetails } from './ChildDetails';
import { useChildren } from './familyApi';
import FamilyOverview from './FamilyOverview';
import { MessageButton } from './MessageButton';
import { ReportCardsButton } from './ReportCardNotices';

const REPORT_CARDS = (
  <Button variant="outlined" component={Link} to="/report-cards">
    Report cards
  </Button>
);

export default function ChildrenPage() {
  const id = useParams()['*'];
  if (id) return <ChildPage id={id} />;
  return (
    <Page title="My Children" actions={REPORT_CARDS}>
      <FamilyOverview />
    </Page>
  );
}

function ChildPage({ id }: { id: string }) {
  const query = useChildren();
  const home = may(useUser(), 'workAtSchool') ? '/children' : '/dashboard';
  const child = query.data?.find((each) => each.id === id);
  const actions = (
    <>
      <Button variant="outlined" component={Link} to={home} startIcon={<ArrowBack />}>
        All children
      </Button>
      {child && <ReportCardsButton child={child} />}
    </>
  );
  const message = child && child.classes.length > 0 && <MessageButton child={child} primary />;
  return (
    <Page title={child ? shownName(child) : 'My Children'} primary={message} actions={actions}>
      <Loaded query={query}>
        {() =>
          child ? (
            <ChildDetails child={child} />
          ) : (
            <Alert severity="info">This child is not linked to your account.</Alert>
          )
        }
      </Loaded>
      <OpenAbsenceForm family={query.data} />
    </Page>
  );
}
