// Says how a visit to the identity provider went, on the page that the user comes back to.
import { useEffect } from 'react';
import { takeRefusal } from '@/api/singleSignOn';
import { msg, t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';

const LEFT_TO_CONFIRM = 'left-to-confirm';
const CONFIRMED = msg('You are confirmed. Finish what you began.');

export function noteLeavingToConfirm(): void {
  try {
    sessionStorage.setItem(LEFT_TO_CONFIRM, 'yes');
  } catch {
    // Storage is full. She is confirmed all the same, but is not told so.
  }
}

export function useProviderReturn(): void {
  const client = useClient();
  const notify = useNotify();

  useEffect(() => {
    const leftToConfirm = sessionStorage.getItem(LEFT_TO_CONFIRM) !== null;
    sessionStorage.removeItem(LEFT_TO_CONFIRM);
    const refusal = takeRefusal();
    if (refusal) {
      notify({ message: refusal.message, severity: 'error' });
    } else if (leftToConfirm) {
      // She may have come back by the Back button, so only the server knows.
      client.request('GET /api/auth/methods').then(
        ({ isConfirmed }) => isConfirmed && notify({ message: t(CONFIRMED), severity: 'info' }),
        () => undefined,
      );
    }
  }, [client, notify]);
}
