// Every version of a student's issued report cards, to open and print.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { formatMoment } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { usePrint } from '@/ui/print/usePrint';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { PrintedCards } from '@/widgets/reportCards/PrintedCards';
import { ReportCardView } from '@/widgets/reportCards/ReportCardView';
import { transcriptsApi } from './api';

type CardSummary = Schemas['CardSummary'];

const nameOf = ({ term, year }: CardSummary) => `${term}, ${year}`;

const COLUMNS: Column<CardSummary>[] = [
  {
    title: 'Term',
    cell: (card) => (
      <>
        {nameOf(card)} {card.isReplaced && <StatusChip label="Replaced" />}
        <Caption>
          Version {card.version}, issued {formatMoment(card.issuedAt, 'MMM d, yyyy')}
        </Caption>
        {card.reason && <Caption>Corrected: {card.reason}</Caption>}
      </>
    ),
  },
];

export function IssuedCards({ cards }: { cards: CardSummary[] }) {
  const [openId, setOpenId] = useUrlParam('card', '', { push: true });
  const open = cards.find(({ id }) => id === openId);
  return (
    <SectionCard flush title="Issued report cards">
      {cards.length === 0 ? (
        <EmptyState title="No card has been issued yet" />
      ) : (
        <DataTable
          label="Issued report cards"
          columns={COLUMNS}
          rows={cards}
          rowKey={({ id }) => id}
          actions={(card) => (
            <Button
              aria-label={`Open ${nameOf(card)}, version ${card.version}`}
              onClick={() => setOpenId(card.id)}
            >
              Open
            </Button>
          )}
        />
      )}
      {open && <CardDialog issued={open} onClose={() => setOpenId(null)} />}
    </SectionCard>
  );
}

function CardDialog({ issued, onClose }: { issued: CardSummary; onClose: () => void }) {
  const { currentData, error, refetch } = transcriptsApi.useStudentsCardQuery(issued.id);
  const print = usePrint();
  const printButton = currentData && !error && (
    <Button
      variant="contained"
      startIcon={<PrintOutlined />}
      onClick={() =>
        print(<PrintedCards cards={[{ card: currentData.card, issued: currentData }]} />)
      }
    >
      Print
    </Button>
  );
  return (
    <ViewDialog title={nameOf(issued)} maxWidth="md" actions={printButton} onClose={onClose}>
      <Loaded query={{ data: currentData, error, refetch }}>
        {(whole) => <ReportCardView card={whole.card} issued={whole} />}
      </Loaded>
    </ViewDialog>
  );
}
