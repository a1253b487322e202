// The question to ask before an edit of an assignment, or of a class's settings, moves grades.
import {
  edited,
  movedGrades,
  movedLevelsIn,
  scoresOf,
  type MovedGrade,
} from '@/domain/gradebook/linked/changes';
import type { Changes } from '@/domain/gradebook/linked/spread';
import type { Edit } from '@/domain/records/edits';
import type { Assignment, Class, Records } from '@/domain/records/records';
import { movedInWords, type MovedScore } from '@/domain/rubrics/movedScores';
import { plural } from '@/lib/text';
import type { Question } from '@/ui/feedback/useConfirm';

/** For each of several sections. A section that changes alone lists everyone. */
const STUDENTS_SHOWN = 3;

/** A class that the edit reaches, with the assignment that it changes there, if any. */
interface Changed {
  inClass: Class;
  assignment?: Assignment;
  changes?: Changes;
  /** The scores that follow a new total. */
  rescaled?: MovedScore[];
}

export function gradeLines(moved: MovedGrade[], isPrivate: boolean, most = Infinity): string[] {
  const lines = moved.map(({ name, standard, attempt, from, to }) => {
    const who = isPrivate ? 'A student' : name;
    const what = standard ?? attempt;
    return `${what ? `${who}, ${what}` : who}: ${from} → ${to}`;
  });
  // In the roster's order, the class could tell whose grade each one is.
  if (isPrivate) lines.sort();
  const more = lines.length - most;
  return more > 0 ? [...lines.slice(0, most), `and ${more} more`] : lines;
}

/** The list of a class's levels that move, if any do. */
function levelLists(
  records: Records,
  edits: Edit[],
  inClass: Class,
  isPrivate: boolean,
  most = Infinity,
) {
  const moved = movedLevelsIn(records, edits, inClass);
  const heading = `${inClass.name}: ${plural(moved.length, 'level changes', 'levels change')}`;
  return moved.length > 0 ? [{ heading, lines: gradeLines(moved, isPrivate, most) }] : [];
}

function rescaledLists({ inClass, rescaled = [] }: Changed, isPrivate: boolean, most: number) {
  const heading = `${inClass.name}: ${plural(rescaled.length, 'score')} rescaled`;
  const lines = gradeLines(rescaled.map(movedInWords), isPrivate, most);
  return lines.length > 0 ? [{ heading, lines }] : [];
}

function aboveTotal(records: Records, edits: Edit[], { assignment, changes }: Changed) {
  const totalPoints = changes?.totalPoints;
  if (!assignment || totalPoints === undefined) return [];
  const scores = scoresOf(edited(records, edits), assignment.id);
  const { length } = scores.filter((score) => score > totalPoints);
  return length > 0
    ? [`Extra credit, as more than ${totalPoints}: ${plural(length, 'score')}`]
    : [];
}

/** Null when no score, grade or level moves. `isPrivate` leaves the names out. */
export function gradesQuestion(
  records: Records,
  edits: Edit[],
  sections: Changed[],
  isPrivate: boolean,
): Question | null {
  const most = sections.length > 1 ? STUDENTS_SHOWN : Infinity;
  const lists = sections.flatMap((plan) => {
    const moved = movedGrades(records, edits, plan.inClass);
    const lines = [...gradeLines(moved, isPrivate, most), ...aboveTotal(records, edits, plan)];
    const heading = `${plan.inClass.name}: ${plural(moved.length, 'grade changes', 'grades change')}`;
    const levels = levelLists(records, edits, plan.inClass, isPrivate, most);
    const grades = lines.length > 0 ? [{ heading, lines }] : [];
    return [...grades, ...levels, ...rescaledLists(plan, isPrivate, most)];
  });
  if (lists.length === 0) return null;
  return {
    title: 'Change these grades?',
    message: 'Each is shown as it is now, and as it would be.',
    lists,
    confirmLabel: 'Change Grades',
    cancelLabel: 'Go Back',
  };
}
