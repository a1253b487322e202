// Saves what is typed, pasted or filled into cells, and takes it back again.
import { useState } from 'react';
import { useStore } from 'react-redux';
import { setGrade, together, type Undoable } from '@/domain/edits';
import { readEntry, type Entry } from '@/domain/grading/entry';
import type { GradeValues } from '@/domain/records';
import { plural } from '@/lib/text';
import { useSave } from '@/sync/hooks';
import type { State } from '@/sync/state';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { errorMessage } from '@/ui/forms/errorMessage';
import type { Typed } from './clipboard';
import { cellName, type Cell } from './sheet';
import { useRefusedTexts, type Refusal } from './useRefusedTexts';

export type Entries = ReturnType<typeof useEntries>;

const UNFINISHED: Refusal = { message: 'Not saved yet. Enter saves it.', asks: false };

const read = ({ cell, text }: Typed) => readEntry(text, cell.standing.class, cell.result);

function changeOf({ standing, result: { assignment, grade } }: Cell, entry: Entry): Undoable[] {
  if (entry.problem !== undefined) return [];
  const fields = Object.keys(entry.changes) as (keyof GradeValues)[];
  if (fields.length === 0) return [];
  const before = Object.fromEntries(fields.map((field) => [field, grade[field]]));
  const set = (values: Partial<GradeValues>) => [
    setGrade(assignment.id, standing.student.id, values),
  ];
  return [{ edits: set(entry.changes), undo: set(before) }];
}

export function useEntries() {
  const save = useSave();
  const store = useStore<State>();
  const notify = useNotify();
  const confirm = useConfirm();
  const refusedTexts = useRefusedTexts();
  const [steps, setSteps] = useState({ done: [] as Undoable[], undone: [] as Undoable[] });

  function apply(changes: Undoable[]) {
    if (changes.length === 0) return;
    const step = together(changes);
    save(...step.edits);
    setSteps(({ done }) => ({ done: [...done, step], undone: [] }));
  }

  /** Gives null once it is saved. */
  function enter(typed: Typed, isConfirmed: boolean): Refusal | null {
    // The page closed under her hands, and the 8 that she has typed may be the start of 85.
    const isInterrupted = store.getState().connection.signIn === 'closed';
    const refusal = isInterrupted ? UNFINISHED : tryToSave(typed, isConfirmed);
    refusedTexts.keep(typed.cell, refusal && { text: typed.text, refusal });
    return refusal;
  }

  /**
   * For a cell that is going out of sight, and can no longer show a refusal itself. A text that
   * was refused before is not tried again: it may be half a score, left by an ended sign-in.
   */
  function enterOnLeaving(typed: Typed, earlier?: Refusal): Refusal | null {
    const refusal = earlier ?? enter(typed, false);
    if (refusal) {
      const message = `Not saved: ${cellName(typed.cell)}. ${refusal.message} It waits in the grid.`;
      notify({ message, severity: 'error' });
    }
    return refusal;
  }

  function tryToSave(typed: Typed, isConfirmed: boolean): Refusal | null {
    const entry = read(typed);
    if (entry.problem !== undefined) return { message: entry.problem, asks: false };
    if (entry.isExtraCredit && !isConfirmed) {
      const { totalPoints } = typed.cell.result.assignment;
      return {
        message: `${entry.changes.score ?? ''} is more than the total of ${totalPoints}.`,
        asks: true,
      };
    }
    try {
      apply(changeOf(typed.cell, entry));
      return null;
    } catch (error) {
      return { message: errorMessage(error), asks: false };
    }
  }

  /** All or nothing, as one step to undo. */
  async function enterAll(all: Typed[]) {
    const entries = all.map((typed) => ({ ...typed, entry: read(typed) }));
    const refused = entries.find(({ entry }) => entry.problem !== undefined);
    if (refused) throw new Error(`${cellName(refused.cell)}: ${refused.entry.problem ?? ''}`);

    const extra = entries.filter(({ entry }) => entry.problem === undefined && entry.isExtraCredit);
    if (extra[0]) {
      const example = `${extra[0].text} for ${cellName(extra[0].cell)}`;
      const message = `Above the total: ${plural(extra.length, 'score')}, such as ${example}.`;
      if (!(await confirm({ message, confirmLabel: 'Count as extra credit' }))) return;
    }
    const changes = entries.flatMap(({ cell, entry }) => changeOf(cell, entry));
    apply(changes);
    if (all.length !== 1) notify(`${plural(changes.length, 'grade')} changed`);
  }

  function refuse(reason: string) {
    notify({ message: `Nothing was changed. ${reason}`, severity: 'error' });
  }

  function undo() {
    const step = steps.done.at(-1);
    if (!step) return;
    save(...step.undo);
    setSteps({ done: steps.done.slice(0, -1), undone: [...steps.undone, step] });
  }

  function redo() {
    const step = steps.undone.at(-1);
    if (!step) return;
    save(...step.edits);
    setSteps({ done: [...steps.done, step], undone: steps.undone.slice(0, -1) });
  }

  return {
    enter,
    enterOnLeaving,
    refusedAmong: refusedTexts.firstAmong,
    cancel: (cell: Cell) => refusedTexts.keep(cell, null),
    fill: (all: Typed[]) =>
      void enterAll(all).catch((error: unknown) => refuse(errorMessage(error))),
    refuse,
    undo,
    redo,
    canUndo: steps.done.length > 0,
    canRedo: steps.undone.length > 0,
  };
}
