// A field of the sheet that saves what is typed in it. Text that is not saved stays in the field, also
// over a reload.
import { useEffect, useEffectEvent, useRef, useState } from 'react';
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
  /** Whether a pause, or the page going away, saves. Otherwise they only keep the draft. */
  savesItself: boolean;
  show: (values: FinalValues) => string;
  read: (text: string) => Reading;
  /** A question that she must confirm before these values are saved. */
  doubt?: (values: FinalValues) => string | null;
}

export type TypedField = ReturnType<typeof useTypedField>;

export function useTypedField({ standing, final }: Figures, spelling: Spelling) {
  const { field, pauseMs, savesItself, show, read, doubt } = spelling;
  const { period, lock, unsaved } = useSheet();
  const save = useSave();
  const id = fieldId(field, standing.student.id);
  const stored = show(final);
  const [draft, showDraft] = useState(() => unsaved.read(id));
  /** Enter saves and moves the focus before React renders, so the blur must not read `draft`. */
  const latest = useRef(draft);
  /** While she types, half an entry is not called wrong. */
  const [isTyping, setTyping] = useState(false);
  /** False for a draft from an earlier visit, which passing through the field must not save. */
  const [hasTyped, setHasTyped] = useState(false);
  const [isAsked, setAsked] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [lastSaved, setLastSaved] = useState<Draft | null>(null);

  function setDraft(next: Draft | null) {
    latest.current = next;
    showDraft(next);
  }

  function isStored({ text }: Draft): boolean {
    const reading = read(text);
    return 'values' in reading && show(reading.values) === stored;
  }

  /** Whether someone else has changed the field since she began to type in it. */
  const isOvertaken = (typed: Draft) => typed.over !== stored && !isStored(typed);

  function questionAbout(typed: Draft): string | null {
    const reading = read(typed.text);
    if (lock || isStored(typed) || isOvertaken(typed) || 'problem' in reading) return null;
    return doubt?.(reading.values) ?? null;
  }

  /** Saves the draft if it can. Gives what the field then holds, or null if it could not. */
  function store(typed: Draft, isConfirmed: boolean): string | null {
    if (isStored(typed)) return stored;
    const reading = read(typed.text);
    if (lock || isOvertaken(typed) || 'problem' in reading) return null;
    if (!isConfirmed && questionAbout(typed)) return null;
    try {
      save(setFinal(standing.enrollment, period.id, reading.values));
      return show(reading.values);
    } catch (error) {
      setRefusal(errorMessage(error));
      return null;
    }
  }

  /** Gives whether all of it is saved. */
  function finish(typed = latest.current, isConfirmed = false): boolean {
    if (!typed) return true;
    const over = store(typed, isConfirmed);
    const left = over === null ? typed : null;
    unsaved.write(id, left);
    setDraft(left);
    setTyping(false);
    setAsked(left !== null);
    if (over !== null) setLastSaved({ text: typed.text, over });
    return left === null;
  }

  /** She has paused, or has gone to something that is not another field. */
  function pause() {
    const typed = latest.current;
    if (!typed) return;
    if (!savesItself) {
      if (isStored(typed)) unsaved.write(id, null);
      setTyping(false);
      return;
    }
    const over = store(typed, false);
    unsaved.write(id, over === null ? typed : null);
    if (over !== null && over !== typed.over) setDraft({ ...typed, over });
  }

  const pauseLatest = useEffectEvent(pause);
  useEffect(() => {
    if (!isTyping) return;
    const timer = setTimeout(pauseLatest, pauseMs);
    return () => clearTimeout(timer);
  }, [draft?.text, isTyping, pauseMs]);
  useOnLeave(pause);

  const question = draft && isAsked && !refusal ? questionAbout(draft) : null;

  function problemWith(typed: Draft): string | null {
    if (isStored(typed)) return null;
    const reading = read(typed.text);
    if (lock) return `Not saved. ${lock}`;
    if ('problem' in reading) return isTyping ? null : reading.problem;
    const waiting = isTyping || isOvertaken(typed) ? null : 'Not saved yet. Press Enter in it.';
    return refusal ?? question ?? waiting;
  }

  return {
    id,
    text: draft?.text ?? stored,
    problem: draft && problemWith(draft),
    /** Whether `problem` is a question, which `confirm` answers. */
    isAsking: question !== null,
    /** Whether `finish` would ask a question. */
    isDoubtful: draft !== null && questionAbout(draft) !== null,
    /** What she typed to give the field the value that it has, if she did so on this visit. */
    savedFrom: !draft && lastSaved?.over === stored ? lastSaved.text : null,
    /** What someone else saved while she typed. Nothing is saved until she chooses. */
    theirs: draft && !lock && isOvertaken(draft) ? stored : null,
    type(text: string) {
      // Postgres cannot store NUL, which pasted text sometimes holds.
      const typed = { text: text.replaceAll('\0', ''), over: draft?.over ?? stored };
      if (!savesItself) unsaved.write(id, isStored(typed) ? null : typed);
      setDraft(typed);
      setTyping(true);
      setHasTyped(true);
      setAsked(false);
      setRefusal(null);
    },
    pause,
    finish: () => finish(),
    /** She has gone on to another field. */
    leave: () => hasTyped && finish(),
    confirm: () => finish(latest.current, true),
    /** Saves this text at once, over whatever is stored. */
    set: (text: string) => finish({ text, over: stored }),
    discard() {
      unsaved.write(id, null);
      setDraft(null);
    },
  };
}
