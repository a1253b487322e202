// Gives an assignment a rubric, or takes it away, in several sections as one step.
import { scoresOf } from '@/domain/gradebook/linked/changes';
import type { Section } from '@/domain/gradebook/linked/sections';
import { withoutRepeats } from '@/domain/move/repeatedRecords';
import { together, update, type Undoable } from '@/domain/records/edits';
import type { Assignment, Records } from '@/domain/records/records';
import type { Rubric } from '@/domain/rubrics/marks';
import { rescoring, type Rescoring } from '@/domain/rubrics/rescoring';
import { possiblePoints } from '@/domain/rubrics/rubric';
import { isSameValue } from '@/lib/values';

export interface RubricChange {
  /** Null removes it. */
  rubric: Rubric | null;
  assignmentIds: string[];
  /** Whether to make the assignment worth the rubric's total, where nothing is scored. */
  setsPoints: boolean;
  /** What is saved with it, such as the library's copy. */
  alongside: Undoable[];
}

export interface PlannedSection extends Section {
  /** Null when the rubric is added or removed. */
  rescoring: Rescoring | null;
}

export function hasScores(records: Records, { id }: Assignment): boolean {
  return scoresOf(records, id).length > 0;
}

function assignmentStep(records: Records, assignment: Assignment, change: RubricChange): Undoable {
  const { rubric, setsPoints } = change;
  const { id, totalPoints } = assignment;
  const step: Undoable = { edits: [], undo: [] };
  if (!isSameValue(rubric, assignment.rubric)) {
    step.edits.push(update('assignment', id, { rubric }));
    step.undo.push(update('assignment', id, { rubric: assignment.rubric ?? null }));
  }
  if (rubric && setsPoints && !hasScores(records, assignment)) {
    step.edits.push(update('assignment', id, { totalPoints: possiblePoints(rubric) }));
    step.undo.push(update('assignment', id, { totalPoints }));
  }
  return step;
}

/** `keeping` leaves every score and mark as it is. `rescored` also carries them to the new rubric. */
export function planRubricChange(records: Records, change: RubricChange) {
  const { rubric } = change;
  const sections = change.assignmentIds.flatMap((id): PlannedSection[] => {
    const assignment = records.assignment[id];
    const inClass = records.class[assignment?.classId ?? ''];
    if (!assignment || !inClass) return [];
    const carried = rubric && assignment.rubric ? rescoring(records, assignment, rubric) : null;
    return [{ inClass, assignment, rescoring: carried }];
  });
  const changed = together([
    ...change.alongside,
    ...sections.map(({ assignment }) => assignmentStep(records, assignment, change)),
  ]);
  const repeats = sections.map(({ inClass }) => withoutRepeats(records, changed.edits, inClass.id));
  const keeping = together([changed, ...repeats]);
  const rescores = sections.flatMap((section) => section.rescoring?.step ?? []);
  return { sections, keeping, rescored: together([keeping, ...rescores]) };
}

export type RubricPlan = ReturnType<typeof planRubricChange>;
