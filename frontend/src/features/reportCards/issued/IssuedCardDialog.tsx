// One issued card, as the family reads it.
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { Loaded } from '@/ui/Loaded';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { PrintedCards } from '@/widgets/reportCards/PrintedCards';
import { ReportCardView } from '@/widgets/reportCards/ReportCardView';
import { cardsApi } from '../api';
import type { Delivered } from './delivery';
import { toPrintable } from './readCards';

export function IssuedCardDialog({ card, onClose }: { card: Delivered; onClose: () => void }) {
  const query = cardsApi.useWholeCardQuery(card.id);
  const print = usePrint();
  const cards = query.currentData?.map(toPrintable);
  return (
    <ViewDialog
      title={`Report card of ${card.label}`}
      maxWidth="md"
      onClose={onClose}
      actions={
        <>
          <Button
            variant="outlined"
            component={Link}
            to={`/admin/students/${card.studentId}/transcript`}
          >
            Transcript
          </Button>
          {cards && (
            <Button variant="contained" onClick={() => print(<PrintedCards cards={cards} />)}>
              Print
            </Button>
          )}
        </>
      }
    >
      <Loaded query={{ ...query, data: cards }}>
        {([whole]) => whole && <ReportCardView {...whole} />}
      </Loaded>
    </ViewDialog>
  );
}
