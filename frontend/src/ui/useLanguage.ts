// Draws a component again when the page's language changes. The shell and each screen do this
// already, so only a memoized component needs it.
import { useSyncExternalStore } from 'react';
import { translator } from '@/lib/words';

/** Sent to the window after `setTranslator`. */
export const LANGUAGE_CHANGED = 'languagechange';

function subscribe(draw: () => void) {
  addEventListener(LANGUAGE_CHANGED, draw);
  return () => removeEventListener(LANGUAGE_CHANGED, draw);
}

/** Null in English. */
export function useLanguage() {
  return useSyncExternalStore(subscribe, () => translator);
}
