// Says that a form has started from its draft, and offers to start afresh.
import { Alert, Button } from '@mui/material';
import { t } from '@/lib/words';

export function DraftNotice({ onDiscard }: { onDiscard: () => void }) {
  const discard = (
    <Button size="small" color="inherit" onClick={onDiscard}>
      {t('Discard')}
    </Button>
  );
  return (
    <Alert severity="info" role="status" sx={{ mb: 2, py: 0 }} action={discard}>
      {t('Draft restored')}
    </Alert>
  );
}
