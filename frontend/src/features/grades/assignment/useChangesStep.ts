// The whole step that changes some assignments, with what their new standards need.
import { assignmentChanges, type AssignmentChange } from '@/domain/gradebook/linked/changes';
import { withoutRepeats } from '@/domain/move/repeatedRecords';
import { together, type Undoable } from '@/domain/records/edits';
import { useReadRecords } from '@/sync/hooks';
import { useWithClassCopies } from '@/widgets/standards/useWithClassCopies';

export const RUBRIC_IN_USE =
  'Work has been scored with this rubric. Change it from the assignment’s menu in the grid.';

export function useChangesStep() {
  const readRecords = useReadRecords();
  const withClassCopies = useWithClassCopies();
  return (all: AssignmentChange[]): Undoable => {
    const records = readRecords();
    const step = withClassCopies(assignmentChanges(records, all));
    const repeats = all
      .filter(({ changes }) => 'standards' in changes || 'rubric' in changes)
      .map(({ assignment }) => withoutRepeats(records, step.edits, assignment.classId));
    return together([step, ...repeats]);
  };
}
