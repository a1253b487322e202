// Saves the marks that a teacher records, and keeps them in order for Undo.
import { useState } from 'react';
import type { Undoable } from '@/domain/records/edits';
import { clearMark, moveMarks, setMark, type Occasion } from '@/domain/standards/marking';
import { useReadRecords, useSave } from '@/sync/hooks';
import { useTakeBack } from '@/sync/undoHooks';

export interface Step extends Undoable {
  /** What was on the screen before the step. */
  occasion: Occasion;
  studentId?: string;
}

export type Marking = ReturnType<typeof useMarking>;

export function useMarking() {
  // The records are read at each key, since the next may come before the screen is drawn again.
  const readRecords = useReadRecords();
  const save = useSave();
  const takeBack = useTakeBack();
  const [steps, setSteps] = useState<Step[]>([]);
  const last = steps.at(-1);

  function take(change: Undoable, occasion: Occasion, studentId?: string) {
    if (change.edits.length === 0) return;
    save(...change.edits);
    setSteps((earlier) => [...earlier, { ...change, occasion, studentId }]);
  }

  return {
    last,
    mark(occasion: Occasion, studentId: string, level: number) {
      take(setMark(readRecords(), occasion, studentId, { level }), occasion, studentId);
    },
    clear(occasion: Occasion, studentId: string) {
      take(clearMark(readRecords(), occasion, studentId), occasion, studentId);
    },
    move(from: Occasion, to: Occasion) {
      take(moveMarks(readRecords(), from, to), from);
    },
    undo(onDone: (step: Step) => void) {
      if (!last) return;
      takeBack(last, () => {
        setSteps((earlier) => earlier.filter((step) => step !== last));
        onDone(last);
      });
    },
  };
}
