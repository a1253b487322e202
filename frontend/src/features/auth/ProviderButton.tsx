// The button that leads to the school's identity provider.
import { Alert, Button } from '@mui/material';
import { useEffect, useState } from 'react';
import type { Departure } from '@/api/singleSignOn';
import { msg, t } from '@/lib/words';
import { errorMessage } from '@/ui/forms/errorMessage';
import { signInWithProvider } from '@/widgets/signIn/providerWords';
import { leaveForProvider } from './providerVisit';

/** Longer than the server waits for the provider. A page that is still here then was stopped. */
const BUSY_MS = 10_000;
const OFFLINE = msg('You are offline. Check your connection and try again.');

interface ProviderButtonProps extends Departure {
  /** It is the page's main action, and has the focus. */
  isPrimary?: boolean;
}

export function ProviderButton({ isPrimary, ...departure }: ProviderButtonProps) {
  const [isLeaving, setIsLeaving] = useState(false);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    if (!isLeaving) return;
    const timer = setTimeout(() => setIsLeaving(false), BUSY_MS);
    return () => clearTimeout(timer);
  }, [isLeaving]);

  function leave() {
    setProblem(navigator.onLine ? undefined : OFFLINE);
    if (!navigator.onLine) return;
    setIsLeaving(true);
    leaveForProvider(departure).catch((error: unknown) => {
      setProblem(errorMessage(error));
      setIsLeaving(false);
    });
  }

  return (
    <>
      <Button
        variant={isPrimary ? 'contained' : 'outlined'}
        size="large"
        autoFocus={isPrimary}
        loading={isLeaving}
        onClick={leave}
      >
        {signInWithProvider()}
      </Button>
      {problem && <Alert severity="error">{t(problem)}</Alert>}
    </>
  );
}
