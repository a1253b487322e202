// A text that saves itself: after a pause, when its field is left, and when the panel goes away.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useOnLeave } from '@/ui/useOnLeave';

const PAUSE_MS = 1000;

/** `save` gives false when it could not, and the text then stays in the field. */
export function useSavedText(stored: string | null, save: (text: string | null) => boolean) {
  const [draft, setDraft] = useState<string | null>(null);
  /** What was stored when she began to type. Undefined while nothing waits to be saved. */
  const began = useRef<string | null>(undefined);

  function flush(typed = draft): boolean {
    if (typed === null || began.current === undefined) return true;
    // Someone else wrote meanwhile. Both texts are kept.
    const isOvertaken = stored !== null && stored !== began.current && !typed.includes(stored);
    const text = isOvertaken ? `${stored}\n${typed}` : typed;
    if (!save(text.trim() || null)) return false;
    began.current = undefined;
    if (isOvertaken) setDraft(text);
    return true;
  }

  function type(text: string) {
    if (began.current === undefined) began.current = draft === null ? stored : draft.trim() || null;
    // Postgres cannot store NUL, which pasted text sometimes holds.
    setDraft(text.replaceAll('\0', ''));
  }

  function finish(typed = draft) {
    if (flush(typed)) setDraft(null);
  }

  const flushLatest = useEffectEvent(() => flush());
  useEffect(() => {
    if (draft === null) return;
    const pause = setTimeout(flushLatest, PAUSE_MS);
    return () => clearTimeout(pause);
  }, [draft]);
  useOnLeave(() => flush());

  return {
    text: draft ?? stored ?? '',
    type,
    onBlur: () => finish(),
    /** Saves this text at once. */
    set(text: string) {
      type(text);
      finish(text);
    },
  };
}
