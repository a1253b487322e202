// Saves a change of an assignment's rubric, after a review if it touches anything already given.
import { useState } from 'react';
import { plural } from '@/lib/text';
import { useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { needsReview } from './consequences';
import { ReviewDialog, type Decision } from './ReviewDialog';
import { planRubricChange, type RubricChange } from './rubricChange';

/** Render `review` beside the form. */
export function useSaveRubricChange(isPrivate: boolean) {
  const readRecords = useReadRecords();
  const saveWithUndo = useSaveWithUndo();
  const [asked, setAsked] = useState<{
    change: RubricChange;
    onDecide: (decision: Decision) => void;
  } | null>(null);

  async function decide(change: RubricChange): Promise<Decision> {
    const records = readRecords();
    if (!needsReview(records, planRubricChange(records, change))) return 'keep';
    const decision = await new Promise<Decision>((onDecide) => setAsked({ change, onDecide }));
    setAsked(null);
    return decision;
  }

  /** Gives false if she goes back. */
  async function save(change: RubricChange, done: string) {
    const decision = await decide(change);
    if (decision === 'back') return false;
    const { sections, keeping, rescored } = planRubricChange(readRecords(), change);
    const where = sections.length > 1 ? ` in ${sections.length} sections` : '';
    if (decision === 'rescore') {
      const { length } = sections.flatMap(({ rescoring }) => rescoring?.moved ?? []);
      saveWithUndo(rescored, `${done}${where}. ${plural(length, 'score')} changed`);
    } else if (keeping.edits.length > 0) {
      saveWithUndo(keeping, `${done}${where}`);
    }
    return true;
  }

  return { save, review: asked && <ReviewDialog {...asked} isPrivate={isPrivate} /> };
}
