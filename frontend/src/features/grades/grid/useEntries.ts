// Saves what is typed, pasted or filled into cells, and takes it back again.
import { useState } from 'react';
import { useStore } from 'react-redux';
import { isCoveredBy, needsConfirming } from '@/domain/grading/extraCredit';
import { together, type Undoable } from '@/domain/records/edits';
import { plural } from '@/lib/text';
import { useReadRecords, useSave } from '@/sync/hooks';
import { useTakeBack } from '@/sync/undoHooks';
import type { State } from '@/sync/state';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import {
  accept,
  acceptAll,
  changeOf,
  remarkOnOne,
  remarksOnMany,
  whichAttempt,
  type Accepted,
} from './accepted';
import { textOf, type Typed } from './clipboard';
import { aboveTotal, cellName, notSaved, type Refusal, type WaitingCell } from './sheet';
import { useWaitingTexts } from './useWaitingTexts';

export type Entries = ReturnType<typeof useEntries>;

const UNFINISHED: Refusal = { message: 'Not saved yet. Enter saves it.', asks: false };

export function isUnfinished({ message }: Refusal): boolean {
  return message === UNFINISHED.message;
}

/** Keeps her text from replacing a grade that someone else saved while she was typing. */
function overtaken({ cell, text, began }: Typed): Refusal | null {
  const saved = textOf(cell);
  if (began === undefined || saved === began || saved === text) return null;
  const change = saved === '' ? 'Cleared' : `Changed to ${saved}`;
  return { message: `${change} elsewhere while you typed. Enter saves yours.`, asks: false };
}

/** `onRetraced` hears of each step that Undo or Redo has carried out. */
export function useEntries(onRetraced: (step: Undoable, word: 'Undone' | 'Redone') => void) {
  const save = useSave();
  const takeBack = useTakeBack();
  const store = useStore<State>();
  const readRecords = useReadRecords();
  const notify = useNotify();
  const confirm = useConfirm();
  const waitingTexts = useWaitingTexts();
  const [steps, setSteps] = useState({ done: [] as Undoable[], undone: [] as Undoable[] });

  function remember(step: Undoable) {
    setSteps(({ done }) => ({ done: [...done, step], undone: [] }));
  }

  /** Saves the changes as one step for Undo. Returns the number of grades that changed. */
  function apply(all: Accepted[]): number {
    const changes = all.flatMap(changeOf);
    if (changes.length > 0) {
      const step = together(changes);
      save(...step.edits);
      remember(step);
    }
    waitingTexts.discard(all.map(({ cell }) => cell));
    return changes.length;
  }

  function isInDoubt({ cell, extraCredit }: Accepted): boolean {
    if (extraCredit === null) return false;
    return needsConfirming(readRecords().grade, cell.result.assignment, extraCredit);
  }

  /**
   * Saves the text and returns null. If it is refused, it waits in its cell and the refusal is
   * returned.
   */
  function enter(typed: Typed, isConfirmed = false): Refusal | null {
    // If the sign-in ended while she was typing, do not save. Her 8 may be the start of 85.
    const isInterrupted = store.getState().connection.signIn === 'closed';
    const refusal = isInterrupted
      ? UNFINISHED
      : (overtaken(typed) ?? whichAttempt(typed) ?? tryToSave(typed, isConfirmed));
    const { cell, text, isAmended, choice } = typed;
    if (refusal) waitingTexts.keep(cell, { text, isAmended, choice, refusal });
    return refusal;
  }

  /** For a cell that is going out of sight, and can no longer show a refusal itself. */
  function enterOnLeaving(typed: Typed) {
    const refusal = enter(typed);
    if (refusal) notify(notSaved(typed.cell, refusal));
  }

  function tryToSave(typed: Typed, isConfirmed: boolean): Refusal | null {
    try {
      const accepted = accept(typed);
      if (!isConfirmed && isInDoubt(accepted)) {
        return aboveTotal(accepted.extraCredit ?? 0, typed.cell.result.assignment);
      }
      apply([accepted]);
      const message = remarkOnOne(accepted);
      if (message) notify({ message, severity: 'info' });
      return null;
    } catch (error) {
      return { message: errorMessage(error), asks: false };
    }
  }

  function saveAll(all: Accepted[]) {
    const count = apply(all);
    const [only] = all;
    if (all.length !== 1 || !only) {
      notify([`${plural(count, 'grade')} changed`, ...remarksOnMany(all)].join('. '));
      return;
    }
    const message = remarkOnOne(only);
    if (message) notify({ message, severity: 'info' });
  }

  /**
   * Saves all of the texts, or none of them. One for a cell with several attempts waits there with
   * its question. Other changes `alongside` join the same Undo.
   */
  async function enterAll(typed: Typed[], alongside: Accepted[]) {
    const asking = typed.filter(whichAttempt);
    const all = [...acceptAll(typed.filter((each) => !asking.includes(each))), ...alongside];
    const extra = all.filter(isInDoubt);
    if (extra[0]) {
      const example = `${extra[0].text} for ${cellName(extra[0].cell)}`;
      const message = `Above the total: ${plural(extra.length, 'score')}, such as ${example}.`;
      if (!(await confirm({ message, confirmLabel: 'Count as extra credit' }))) return;
    }
    if (all.length > 0 || asking.length === 0) saveAll(all);
    for (const each of asking) enter(each);
  }

  /** Saves the confirmed score, and the others in its column that the same confirmation covers. */
  function confirmExtraCredit(confirmed: WaitingCell, asking: WaitingCell[]) {
    const { totalPoints } = confirmed.cell.result.assignment;
    try {
      const score = accept(confirmed).extraCredit ?? 0;
      const column = asking.filter(({ place }) => place.column === confirmed.place.column);
      saveAll(
        acceptAll(column).filter(({ extraCredit }) =>
          isCoveredBy(score, extraCredit ?? 0, totalPoints),
        ),
      );
    } catch (error) {
      refuse(errorMessage(error));
    }
  }

  function refuse(reason: string) {
    notify({ message: `Nothing was changed. ${reason}`, severity: 'error' });
  }

  function undo() {
    const step = steps.done.at(-1);
    if (!step) return;
    takeBack(step, () => {
      setSteps({ done: steps.done.slice(0, -1), undone: [...steps.undone, step] });
      onRetraced(step, 'Undone');
    });
  }

  function redo() {
    const step = steps.undone.at(-1);
    if (!step) return;
    takeBack({ edits: step.undo, undo: step.edits }, () => {
      setSteps({ done: [...steps.done, step], undone: steps.undone.slice(0, -1) });
      onRetraced(step, 'Redone');
    });
  }

  return {
    enter,
    enterOnLeaving,
    confirmExtraCredit,
    mark: waitingTexts.mark,
    discard: waitingTexts.discard,
    fill: (all: Typed[], alongside: Accepted[] = []) =>
      void enterAll(all, alongside).catch((error: unknown) => refuse(errorMessage(error))),
    refuse,
    remember,
    undo,
    redo,
    canUndo: steps.done.length > 0,
    canRedo: steps.undone.length > 0,
  };
}
