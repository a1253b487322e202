// A term's issued cards: who has acknowledged them, and reminding, exporting and printing.
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import SummarizeOutlined from '@mui/icons-material/SummarizeOutlined';
import { Box, Button } from '@mui/material';
import { useMemo, useState } from 'react';
import { Link } from 'react-router-dom';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';
import { plural } from '@/lib/text';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { throughOutages } from '@/widgets/messages/polling';
import { cardsApi, type DeliveredCard, type ReportTerm } from '../api';
import { OutcomeAlert } from '../OutcomeAlert';
import { StatusCounts } from '../StatusCounts';
import { byGrade, withLabels } from '../students';
import { tabAddress } from '../tabAddress';
import { useSteps } from '../useSteps';
import { useStudentFilters } from '../useStudentFilters';
import { deliveryTable, STATUSES } from './delivery';
import { IssuedList } from './IssuedList';
import { PrintingDialog } from './PrintingDialog';
import { RemindFamiliesButton } from './RemindFamiliesButton';

export function IssuedTab({ term }: { term: ReportTerm }) {
  const query = throughOutages(cardsApi.useDeliveredCardsQuery(term.id));
  return (
    <Loaded query={query}>
      {(cards) =>
        cards.length > 0 ? <Cards term={term} delivered={cards} /> : <NoneIssued term={term} />
      }
    </Loaded>
  );
}

function Cards({ term, delivered }: { term: ReportTerm; delivered: DeliveredCard[] }) {
  const cards = useMemo(() => withLabels(delivered), [delivered]);
  const { found, filters } = useStudentFilters(cards, STATUSES);
  const steps = useSteps();
  const [isPrinting, setPrinting] = useState(false);

  return (
    <>
      <OutcomeAlert steps={steps} />
      <StatusCounts tab="issued" term={term} cards={cards} statuses={STATUSES} />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button
          variant="contained"
          startIcon={<PrintOutlined />}
          disabled={found.length === 0}
          onClick={() => setPrinting(true)}
        >
          Print {plural(found.length, 'Card')}
        </Button>
        <RemindFamiliesButton term={term} cards={cards} steps={steps} />
        <Button
          variant="outlined"
          startIcon={<FileDownloadOutlined />}
          disabled={found.length === 0}
          onClick={() => downloadFile('issued-report-cards.csv', toCsv(deliveryTable(found)))}
        >
          Export List
        </Button>
      </Box>
      <SectionCard
        flush
        title="Issued Cards"
        subtitle={`${found.length.toLocaleString('en-US')} of ${plural(cards.length, 'card')}`}
        action={filters}
      >
        <IssuedList term={term} cards={cards} found={found} />
      </SectionCard>
      {isPrinting && (
        <PrintingDialog
          ids={byGrade(found).flatMap(({ rows }) => rows.map(({ id }) => id))}
          onClose={() => setPrinting(false)}
        />
      )}
    </>
  );
}

function NoneIssued({ term }: { term: ReportTerm }) {
  return (
    <EmptyState
      icon={<SummarizeOutlined />}
      title={`No card is issued for ${term.term.name} yet`}
      text="Once they are, you print them here and see which families have read them."
      action={
        <Button variant="contained" component={Link} to={tabAddress('issue', term)}>
          Go to Issue
        </Button>
      }
    />
  );
}
