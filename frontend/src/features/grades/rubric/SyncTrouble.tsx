// Says when edits are not reaching the server, since the scoring panel covers the bar that does.
import { Alert } from '@mui/material';
import { plural } from '@/lib/text';
import { useAppState } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';

export function SyncTrouble() {
  const isReachable = useAppState((state) => state.connection.isReachable);
  const refused = useAppState((state) => state.outbox.rejections.length);
  if (refused > 0) {
    return (
      <Alert severity="error">
        {plural(refused, 'edit was', 'edits were')} not saved. Close this panel to see why.
      </Alert>
    );
  }
  return isReachable ? null : <Caption>Offline. What you give is kept, and sent later.</Caption>;
}
