// Says what came of the last request. It stays until it is closed, because it can be long.
import { Alert, AlertTitle } from '@mui/material';
import { useEffect, useRef } from 'react';
import type { Steps } from './useSteps';

export function OutcomeAlert({ steps: { outcome, setOutcome } }: { steps: Steps }) {
  const alert = useRef<HTMLDivElement>(null);
  // The request may have come from a row far down the list.
  useEffect(() => {
    alert.current?.scrollIntoView({ block: 'center' });
  }, [outcome]);
  if (!outcome) return null;

  const [headline, ...details] = outcome.lines;
  return (
    <Alert
      ref={alert}
      severity={outcome.severity}
      onClose={() => setOutcome(null)}
      sx={{ overflowWrap: 'anywhere' }}
    >
      {details.length > 0 ? <AlertTitle>{headline}</AlertTitle> : headline}
      {details.map((line) => (
        <div key={line}>{line}</div>
      ))}
    </Alert>
  );
}
