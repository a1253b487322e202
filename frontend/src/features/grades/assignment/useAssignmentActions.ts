// Deleting, holding and releasing an assignment. One that other sections share asks which of them.
import { assignmentChanges, movedLevelsIn } from '@/domain/gradebook/linked/changes';
import { linkedSections, type Section } from '@/domain/gradebook/linked/sections';
import { removal, type Undoable } from '@/domain/records/edits';
import type { Assignment, Records } from '@/domain/records/records';
import { tagsOfWork } from '@/domain/standards/tags';
import { plural } from '@/lib/text';
import { useReadRecords } from '@/sync/hooks';
import { useSaveWithUndo } from '@/sync/undoHooks';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { useConfirm, type Question } from '@/ui/feedback/useConfirm';
import { gradeLines } from '../gradesQuestion';
import type { OpenDialogs } from '../useOpenDialogs';

const DELETE_QUESTION = 'Are you sure you want to delete this assignment? Its grades go with it.';

interface Action {
  verb: string;
  question: string;
  /** Follows the title in the notice. */
  done: string;
  /** Whether there is anything to do to this copy. */
  appliesTo: (assignment: Assignment) => boolean;
  step: (records: Records, assignments: Assignment[]) => Undoable;
}

const holding = (held: boolean) => (records: Records, assignments: Assignment[]) =>
  assignmentChanges(
    records,
    assignments.map((assignment) => ({ assignment, changes: { held } })),
  );

export const ACTIONS = {
  delete: {
    verb: 'Delete',
    question: DELETE_QUESTION,
    done: 'deleted',
    appliesTo: () => true,
    step: (_, assignments) => removal('assignment', ...assignments.map(({ id }) => id)),
  },
  hold: {
    verb: 'Hold',
    question: 'Families see none of its grades or feedback until you release it.',
    done: 'held back from families',
    appliesTo: ({ held }) => !held,
    step: holding(true),
  },
  release: {
    verb: 'Release',
    question:
      'Families will see its grades and feedback, and any levels that it counts in will follow.',
    done: 'released to families',
    appliesTo: ({ held }) => Boolean(held),
    step: holding(false),
  },
} satisfies Record<string, Action>;

export type ActionName = keyof typeof ACTIONS;

export function sectionsFor(name: ActionName, sections: Section[]): Section[] {
  const action: Action = ACTIONS[name];
  return sections.filter(({ assignment }) => action.appliesTo(assignment));
}

/** Lists the levels that deleting these would move. `isPrivate` leaves the names out. */
export function deleteQuestion(records: Records, assignments: Assignment[], isPrivate: boolean) {
  const { edits } = ACTIONS.delete.step(records, assignments);
  const lists = assignments.flatMap((assignment) => {
    const inClass = records.class[assignment.classId];
    if (!inClass || tagsOfWork(assignment).length === 0) return [];
    const moved = movedLevelsIn(records, edits, inClass);
    const students = new Set(moved.map(({ name }) => name)).size;
    const heading = `${inClass.name}: levels change for ${plural(students, 'student')}`;
    return students > 0 ? [{ heading, lines: gradeLines(moved, isPrivate) }] : [];
  });
  return { message: DELETE_QUESTION, lists, destructive: true } satisfies Question;
}

export function useAssignmentActions(dialogs: OpenDialogs) {
  const readRecords = useReadRecords();
  const confirm = useConfirm();
  const [isPrivate] = useNamesHidden();
  const saveWithUndo = useSaveWithUndo();

  return (name: ActionName, assignment: Assignment) => {
    const records = readRecords();
    if (sectionsFor(name, linkedSections(records, assignment)).length > 0) {
      dialogs.setAsked(`${name}_${assignment.id}`);
      return;
    }
    const { step, done } = ACTIONS[name];
    const [change, notice] = [step(records, [assignment]), `${assignment.title} ${done}`];
    if (name === 'delete') {
      void confirm(deleteQuestion(records, [assignment], isPrivate)).then((isConfirmed) => {
        if (isConfirmed) saveWithUndo(change, notice);
      });
      return;
    }
    const movesLevels = name === 'release' && tagsOfWork(assignment).length > 0;
    saveWithUndo(
      change,
      movesLevels ? `${notice}. The levels that they see count it too.` : notice,
    );
  };
}
