// Saves a step of the lesson form, and gives each class the standards that its lesson names.
import type { Edit } from '@/domain/records/edits';
import type { Moves } from '@/domain/schedule/moves';
import { useSave } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useWithClassCopies } from '@/widgets/standards/useWithClassCopies';

export function useSaveLessons() {
  const save = useSave();
  const saveWithUndo = useSaveWithUndo();
  const withClassCopies = useWithClassCopies();
  return {
    save: (...edits: Edit[]) => save(...withClassCopies({ edits, undo: [] }).edits),
    /** Throws the reason why the step cannot be saved, if there is one. */
    saveMoves: (plan: Moves, done: string) => {
      const { problem, edits } = plan.checked();
      if (problem) throw new Error(problem);
      if (edits.length > 0) saveWithUndo(withClassCopies(plan), done);
    },
  };
}
