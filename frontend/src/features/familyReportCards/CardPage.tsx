// One issued card, to read, print and acknowledge.
import ArrowBack from '@mui/icons-material/ArrowBack';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { usePrint } from '@/ui/print/usePrint';
import { FAMILY_POLLING } from '@/widgets/guardians/childrenApi';
import type { FamilyCardSummary } from '@/widgets/guardians/reportCardsApi';
import { throughOutages } from '@/widgets/messages/polling';
import { PrintedCards } from '@/widgets/reportCards/PrintedCards';
import { ReportCardView } from '@/widgets/reportCards/ReportCardView';
import { Acknowledgement } from './Acknowledgement';
import { isReplaced, statusOf, useFamilyReportCardQuery } from './api';
import { ReplacedCard } from './ReplacedCard';

/** As wide as the card, so that the notes above and below line up with it. */
const COLUMN = { display: 'flex', flexDirection: 'column', gap: 'inherit', maxWidth: '62rem' };

export function CardPage({ id, listed }: { id: string; listed?: FamilyCardSummary }) {
  const query = throughOutages(useFamilyReportCardQuery(id, FAMILY_POLLING));
  // A replaced card drops out of the list, and its term is needed to find the new one.
  const [listedAtFirst] = useState(listed);
  const print = usePrint();
  const issued = query.error ? undefined : query.data;
  const printButton = issued && (
    <Button
      variant="outlined"
      startIcon={<PrintOutlined />}
      onClick={() => print(<PrintedCards cards={[{ card: issued.card, issued }]} />)}
    >
      {t('Print')}
    </Button>
  );

  const back = (
    <Button variant="outlined" component={Link} to="/report-cards" startIcon={<ArrowBack />}>
      {t('All report cards')}
    </Button>
  );

  function content() {
    if (isReplaced(query)) return <ReplacedCard old={query.data ?? listedAtFirst} />;
    if (statusOf(query) === 404) {
      return (
        <Alert severity="info">{t('This report card is not available to your account.')}</Alert>
      );
    }
    return <Loaded query={query}>{(found) => <OpenCard issued={found} />}</Loaded>;
  }

  return (
    <Page title={t('Report card')} primary={printButton} actions={back}>
      {content()}
    </Page>
  );
}

function OpenCard({ issued }: { issued: Schemas['FamilyCard'] }) {
  return (
    <Box sx={COLUMN}>
      {!issued.acknowledgedAt && (
        <Alert severity="info" role="status">
          {issued.version > 1
            ? t(
                'The school has corrected this report card. Please read it again, and confirm at the end.',
              )
            : t('Please read this report card, and confirm at the end.')}
        </Alert>
      )}
      <ReportCardView card={issued.card} issued={issued} />
      <Acknowledgement issued={issued} />
    </Box>
  );
}
