// A part of a plain screen that uses MUI, such as a menu or a dialog. The screen opens without it.
//
// Not React's `lazy`: that suspends once even when the code has arrived, which would lose the keys
// typed into a dialog as it opens, and a chunk that fails to load would take the screen down.
import { use, useLayoutEffect, useState, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { msg, t } from '@/lib/words';
import { NotifyContext } from '../feedback/useNotify';
import { holdKeysUntil } from './holdKeys';
import { themed, type Chunk } from './themed';

const NOT_LOADED = msg(
  'Part of this page could not be loaded. Reload it when you are back online.',
);

/** The loaders of the parts that have not arrived yet. */
const missing = new Set<() => Promise<unknown>>();

/** Loads every part of the screens that are loaded, so that each opens at once, and offline. */
export async function loadParts(): Promise<void> {
  const loaders = [...missing];
  await Promise.allSettled(loaders.map((load) => load()));
  // A part may have parts of its own.
  const hasNewParts = [...missing].some((load) => !loaders.includes(load));
  if (hasNewParts) await loadParts();
}

/** A dialog or a menu. Until it has arrived, no key reaches the screen behind it. */
export function lazyOverlay<Props extends object>(importPart: () => Promise<Chunk<Props>>) {
  return lazyPart(importPart, true);
}

export function lazyPart<Props extends object>(
  importPart: () => Promise<Chunk<Props>>,
  holdsKeys = false,
): ComponentType<Props> {
  let arrived: Chunk<Props> | undefined;

  async function load() {
    const chunk = await themed(importPart());
    arrived ??= chunk;
    missing.delete(load);
    return arrived;
  }
  missing.add(load);

  return function LazyPart(props: Props) {
    const notify = use(NotifyContext);
    const [chunk, setChunk] = useState(arrived);

    // Not `useEffect`, which may run after the next key.
    useLayoutEffect(() => {
      if (chunk) return;
      const loading = load();
      if (holdsKeys) holdKeysUntil(loading);
      loading.then(
        // Drawn at once. On a busy computer the held keys could otherwise be let go first, and lost.
        (loaded) => flushSync(() => setChunk(loaded)),
        () => notify?.({ message: t(NOT_LOADED), severity: 'error' }),
      );
    }, [chunk, notify]);
    return chunk && <chunk.default {...props} />;
  };
}
