// Reminds the teacher of cells that are not saved, when she leaves the grid or closes the tab.
import { useEffect } from 'react';
import { plural } from '@/lib/text';
import { useNotify } from '@/ui/feedback/useNotify';
import { useOnLeave } from '@/ui/useOnLeave';

export function useWaitingWarning(count: number): void {
  const notify = useNotify();
  const isWaiting = count > 0;

  useOnLeave(() => {
    const message = `Not saved: ${plural(count, 'score')}, marked in the grid.`;
    if (isWaiting) notify({ message, severity: 'error' });
  });

  useEffect(() => {
    if (!isWaiting) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isWaiting]);
}
