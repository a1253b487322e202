// A field of the sheet that saves itself: after a pause, when it is left, and when the page goes away.
// Text that cannot be saved stays in the field, also over a reload.
import { useEffect, useEffectEvent, useState } from 'react';
import { setFinal, type FinalValues } from '@/domain/gradebook/finals';
import { useSave } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useOnLeave } from '@/ui/useOnLeave';
import type { Reading } from './finalEntry';
import { fieldId } from './focus';
import type { Figures } from './rows';
import { useSheet, type FieldName } from './sheetContext';
import type { Draft } from './unsavedTexts';

interface Spelling {
  field: FieldName;
  pauseMs: number;
  show: (values: FinalValues) => string;
  read: (text: string) => Reading;
}

export type TypedField = ReturnType<typeof useTypedField>;

export function useTypedField({ standing, final }: Figures, spelling: Spelling) {
  const { field, pauseMs, show, read } = spelling;
  const { period, lock, unsaved } = useSheet();
  const save = useSave();
  const id = fieldId(field, standing.student.id);
  const stored = show(final);
  const [draft, setDraft] = useState(() => unsaved.read(id));
  /** While she types, half an entry is not called wrong. */
  const [isTyping, setTyping] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);

  function isStored({ text }: Draft): boolean {
    const reading = read(text);
    return 'values' in reading && show(reading.values) === stored;
  }

  /** Whether someone else has changed the field since she began to type in it. */
  const isOvertaken = (typed: Draft) => typed.over !== stored && !isStored(typed);

  /** Saves the draft if it can. Gives what the field then holds, or null if it could not. */
  function store(typed: Draft): string | null {
    if (isStored(typed)) return stored;
    const reading = read(typed.text);
    if (lock || isOvertaken(typed) || 'problem' in reading) return null;
    try {
      save(setFinal(standing.enrollment, period.id, reading.values));
      return show(reading.values);
    } catch (error) {
      setRefusal(errorMessage(error));
      return null;
    }
  }

  function flush(typed = draft): boolean {
    if (!typed) return true;
    const over = store(typed);
    unsaved.write(id, over === null ? typed : null);
    if (over !== null && over !== typed.over) setDraft((now) => now && { ...now, over });
    return over !== null;
  }

  /** Gives whether all of it is saved. */
  function finish(typed = draft): boolean {
    const isSaved = flush(typed);
    setDraft(isSaved ? null : typed);
    setTyping(false);
    return isSaved;
  }

  const flushLatest = useEffectEvent(() => flush());
  useEffect(() => {
    if (!isTyping) return;
    const pause = setTimeout(flushLatest, pauseMs);
    return () => clearTimeout(pause);
  }, [draft?.text, isTyping, pauseMs]);
  useOnLeave(() => flush());

  function problemWith(typed: Draft): string | null {
    if (isStored(typed)) return null;
    const reading = read(typed.text);
    if (lock) return `Not saved. ${lock}`;
    if ('problem' in reading) return isTyping ? null : reading.problem;
    return refusal ?? (isTyping || isOvertaken(typed) ? null : 'Not saved yet. Press Enter in it.');
  }

  return {
    id,
    text: draft?.text ?? stored,
    problem: draft && problemWith(draft),
    /** What someone else saved while she typed. Nothing is saved until she chooses. */
    theirs: draft && !lock && isOvertaken(draft) ? stored : null,
    type(text: string) {
      // Postgres cannot store NUL, which pasted text sometimes holds.
      setDraft({ text: text.replaceAll('\0', ''), over: draft?.over ?? stored });
      setTyping(true);
      setRefusal(null);
    },
    finish: () => finish(),
    /** Saves this text at once, over whatever is stored. */
    set: (text: string) => finish({ text, over: stored }),
    discard() {
      unsaved.write(id, null);
      setDraft(null);
    },
  };
}
