// A new address that waits for its owner to open the link sent there.
import { Alert, Button } from '@mui/material';
import { useDispatch } from 'react-redux';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { userSlice } from '@/sync/state';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';

export function PendingEmail({ user }: { user: Schemas['User'] }) {
  const client = useClient();
  const dispatch = useDispatch();
  const attempt = useAttempt();
  const notify = useNotify();
  if (!user.pendingEmail) return null;

  async function cancel() {
    await client.request('DELETE /api/auth/pending-email');
    // The link may have been opened on another device meanwhile.
    const now = await client.request('GET /api/auth/me');
    dispatch(userSlice.actions.changed(now));
    if (now.email === user.email)
      notify(t('Change cancelled. Your email stays {email}.', { email: now.email }));
    else
      notify({
        message: t('It was already confirmed. Your email is {email}.', { email: now.email }),
        severity: 'warning',
      });
  }

  const action = (
    <Button
      size="small"
      color="inherit"
      aria-label={t('Cancel the change of email')}
      onClick={() => attempt({ run: cancel })}
    >
      {t('Cancel')}
    </Button>
  );
  return (
    <Alert severity="info" role="status" action={action} sx={{ overflowWrap: 'anywhere' }}>
      {t(
        'Your email changes to {newEmail} once you open the link sent there. Until then you sign in as {email}.',
        { newEmail: user.pendingEmail, email: user.email },
      )}
    </Alert>
  );
}
