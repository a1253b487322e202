// Saves the steps taken on a chart, and takes them back one by one.
import { useState } from 'react';
import type { ChartStep } from '@/domain/seating/chartSteps';
import { useSave } from '@/sync/hooks';
import { useTakeBack } from '@/sync/undoHooks';

export function useHistory() {
  const save = useSave();
  const takeBack = useTakeBack();
  const [taken, setTaken] = useState<ChartStep[]>([]);
  const [latest, setLatest] = useState<Pick<ChartStep, 'done' | 'shortfall' | 'hasUnmetNeeds'>>({
    done: '',
  });

  function take(step: ChartStep) {
    save(...step.edits);
    if (step.edits.length > 0) setTaken([...taken, step]);
    setLatest(step);
  }

  function undo() {
    const step = taken.at(-1);
    if (!step) return;
    takeBack(step, () => {
      setTaken(taken.slice(0, -1));
      setLatest({ done: `Undone: ${step.done}` });
    });
  }

  const { done: said, shortfall, hasUnmetNeeds } = latest;
  return { take, undo, canUndo: taken.length > 0, said, shortfall, hasUnmetNeeds };
}
