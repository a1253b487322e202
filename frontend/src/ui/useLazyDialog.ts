// A dialog of the shell that is downloaded when it is first opened.
//
// Not React's `lazy`: a chunk that fails to load would take the whole shell down with it.
import { useCallback, useState } from 'react';
import { t } from '@/lib/words';
import { useNotify } from './feedback/useNotify';
import { holdKeysUntil } from './lazy/holdKeys';
import { themed, type Chunk } from './lazy/themed';

/**
 * `Shown` is the dialog's component, while it is open. `name` starts the message if loading fails.
 */
export function useLazyDialog<Props extends object>(
  name: string,
  load: () => Promise<Chunk<Props>>,
) {
  const notify = useNotify();
  const [chunk, setChunk] = useState<Chunk<Props>>();

  const open = useCallback(() => {
    const message = t('{name} could not be loaded. Try again when you are online.', { name });
    const loading = themed(load());
    holdKeysUntil(loading);
    loading.then(setChunk, () => notify({ message, severity: 'error' }));
  }, [load, name, notify]);
  return { Shown: chunk?.default, open, close: () => setChunk(undefined) };
}
