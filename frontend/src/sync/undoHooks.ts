// Saving a step with an Undo that asks before it takes away later work.
import type { Undoable } from '@/domain/records/edits';
import { undoOf } from '@/domain/records/overtaken';
import type { Records } from '@/domain/records/records';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { useNotify } from '@/ui/feedback/useNotify';
import { useReadRecords, useSave } from './hooks';
import { undoQuestion } from './undoQuestion';

/**
 * Saves a step's `undo`, and then calls `onDone`. Asks first if that replaces a later change. Given
 * the records from `before` the step, it also asks about work that has been built on the step.
 */
export function useTakeBack() {
  const save = useSave();
  const confirm = useConfirm();
  const readRecords = useReadRecords();
  return (step: Undoable, onDone?: () => void, before?: Records) => {
    function takeBack() {
      save(...undoOf(step));
      onDone?.();
    }
    const question = undoQuestion(readRecords(), step, before);
    if (question) void confirm(question).then((isConfirmed) => isConfirmed && takeBack());
    else takeBack();
  };
}

/** Gives a function that saves a step, and shows the message `done` with an Undo button. */
export function useSaveWithUndo() {
  const save = useSave();
  const takeBack = useTakeBack();
  const notify = useNotify();
  const readRecords = useReadRecords();
  return (step: Undoable, done: string) => {
    const before = readRecords();
    save(...step.edits);
    const onClick = () => takeBack(step, undefined, before);
    notify({ message: done, action: { label: 'Undo', onClick } });
  };
}

/** Asks first, then does as `useSaveWithUndo`. */
export function useDelete() {
  const confirm = useConfirm();
  const saveWithUndo = useSaveWithUndo();
  return (change: Undoable, words: { question: string; done: string; confirmLabel?: string }) => {
    const { question, done, confirmLabel } = words;
    void confirm({ message: question, confirmLabel, destructive: true }).then((isConfirmed) => {
      if (isConfirmed) saveWithUndo(change, done);
    });
  };
}
