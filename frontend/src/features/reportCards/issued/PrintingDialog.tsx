// Shows the progress of fetching many cards, and then prints them in one go.
import { Alert, Button, LinearProgress, Typography } from '@mui/material';
import { useEffect, useEffectEvent, useState } from 'react';
import { useDispatch } from 'react-redux';
import { plural } from '@/lib/text';
import { useClient } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { PrintedCards } from '@/widgets/reportCards/PrintedCards';
import { cardsApi } from '../api';
import { readCards, type IssuedCard } from './readCards';

/** Long enough for the browser to draw the last message before the layout keeps it busy. */
const PAINT_MS = 100;

type Stage =
  { name: 'fetching'; count: number } | { name: 'failed'; problem: string } | { name: 'printing' };

export function PrintingDialog({ ids, onClose }: { ids: string[]; onClose: () => void }) {
  const { stage, retry } = usePrinting(ids, onClose);
  return (
    <ViewDialog
      title={`Print ${plural(ids.length, 'card')}`}
      maxWidth="xs"
      closeLabel={stage.name === 'printing' ? 'Close' : 'Cancel'}
      ignoresBackdrop
      onClose={onClose}
      actions={
        stage.name === 'failed' && (
          <Button variant="contained" onClick={retry}>
            Try Again
          </Button>
        )
      }
    >
      {stage.name === 'failed' ? (
        <Alert severity="error">Nothing was printed. {stage.problem}</Alert>
      ) : (
        <>
          <Typography variant="body2" role="status" sx={{ mb: 1.5 }}>
            {stage.name === 'fetching'
              ? `Fetched ${stage.count.toLocaleString('en-US')} of ${plural(ids.length, 'card')}…`
              : 'Laying out the pages. The print dialog opens next, which can take minutes for a whole school.'}
          </Typography>
          <LinearProgress
            aria-label="Cards fetched"
            variant="determinate"
            value={stage.name === 'fetching' ? (100 * stage.count) / ids.length : 100}
          />
        </>
      )}
    </ViewDialog>
  );
}

function usePrinting(ids: string[], onPrinted: () => void) {
  const client = useClient();
  const dispatch = useDispatch();
  const print = usePrint();
  const [fetched] = useState(() => new Map<string, IssuedCard>());
  const [stage, setStage] = useState<Stage>({ name: 'fetching', count: 0 });
  const [attempt, setAttempt] = useState(0);

  const run = useEffectEvent(async (signal: AbortSignal) => {
    try {
      const cards = await readCards({
        ids,
        fetched,
        signal,
        read: (some) =>
          client.request('POST /api/admin/report-cards/cards/read', { body: { ids: some } }),
        onProgress: (count) => setStage({ name: 'fetching', count }),
      });
      setStage({ name: 'printing' });
      await new Promise((resolve) => setTimeout(resolve, PAINT_MS));
      signal.throwIfAborted();
      window.addEventListener('afterprint', onPrinted, { signal });
      print(<PrintedCards cards={cards} />);
    } catch (error) {
      if (signal.aborted) return;
      setStage({ name: 'failed', problem: errorMessage(error) });
      // A card may have been corrected or erased, so the next try takes the list as it is now.
      dispatch(cardsApi.util.invalidateTags(['ReportCards']));
    }
  });

  useEffect(() => {
    const running = new AbortController();
    // The dialog is drawn first.
    const timer = setTimeout(() => void run(running.signal));
    return () => {
      clearTimeout(timer);
      running.abort();
    };
  }, [attempt]);

  return { stage, retry: () => setAttempt(attempt + 1) };
}
