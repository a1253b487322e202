// Runs the step that must come before a dialog can be shown, such as confirming who the user is.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';

/** Gives the step's result once there is one. If it fails or gives false, the dialog is closed. */
export function useFirstStep<Result>(step: () => Promise<Result | false>, onClose: () => void) {
  const notify = useNotify();
  const [result, setResult] = useState<Result | null>(null);
  const hasStarted = useRef(false);

  const start = useEffectEvent(() => {
    step().then(
      (outcome) => (outcome === false ? onClose() : setResult(outcome)),
      (error: unknown) => {
        notify({ message: errorMessage(error), severity: 'error' });
        onClose();
      },
    );
  });
  useEffect(() => {
    if (!hasStarted.current) start();
    hasStarted.current = true;
  }, []);

  return result;
}
