// The caller's children, and a page for each of them.
import ArrowBack from '@mui/icons-material/ArrowBack';
import { Alert, Button } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { may } from '@/domain/accounts/roles';
import { shownName } from '@/domain/classes/shownName';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { OpenAbsenceForm } from './attendance/OpenAbsenceForm';
import { ChildDetails } from './ChildDetails';
import { useChildren } from './familyApi';
import FamilyOverview from './FamilyOverview';
import { MessageButton } from './MessageButton';
import { ReportCardsButton } from './ReportCardNotices';
import { TranslatedWork } from './translation/TranslatedWork';

export default function ChildrenPage() {
  const id = useParams()['*'];
  if (id) return <ChildPage id={id} />;
  const reportCards = (
    <Button variant="outlined" component={Link} to="/report-cards">
      {t('Report cards')}
    </Button>
  );
  return (
    <Page title={t('My Children')} actions={reportCards}>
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
        {t('All children')}
      </Button>
      {child && <ReportCardsButton child={child} />}
    </>
  );
  const message = child && child.classes.length > 0 && <MessageButton child={child} primary />;
  return (
    <Page title={child ? shownName(child) : t('My Children')} primary={message} actions={actions}>
      <Loaded query={query}>
        {() =>
          child ? (
            <TranslatedWork family={[child]}>
              {([shown = child]) => <ChildDetails child={shown} />}
            </TranslatedWork>
          ) : (
            <Alert severity="info">{t('This child is not linked to your account.')}</Alert>
          )
        }
      </Loaded>
      <OpenAbsenceForm family={query.data} />
    </Page>
  );
}
