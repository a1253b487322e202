// Changes several assignments as one step, and says which grades that moves.
import { setHeld } from '../../move/holding';
import { update, type Edit, type Undoable } from '../../records/edits';
import type { Assignment, Class, Records } from '../../records/records';
import { replay } from '../../records/replay';
import { movedLevels } from '../../standards/movedLevels';
import { standardsBook } from '../../standards/results';
import type { Course } from '../course';
import { standingsIn } from '../gradebook';
import { shownIn, type ShownGrade } from '../shownGrade';
import type { Changes } from './spread';

export interface AssignmentChange {
  assignment: Assignment;
  changes: Changes;
}

const BLANKS = {
  category: null,
  instructions: null,
  neverDrop: false,
  attachments: [],
  standards: [],
  rubric: null,
};

export function edited(records: Records, edits: Edit[]): Records {
  return replay(records, [{ at: new Date().toISOString(), edits }]);
}

export function assignmentChanges(records: Records, all: AssignmentChange[]): Undoable {
  const step: Undoable = { edits: [], undo: [] };
  function add({ edits, undo }: Undoable) {
    step.edits.push(...edits);
    step.undo.unshift(...undo);
  }

  for (const { assignment, changes } of all) {
    const { held, ...others } = changes;
    // Holding also rewrites carried terms, so each hold must build on the ones before it.
    if (held !== undefined) add(setHeld(edited(records, step.edits), assignment, held));
    const fields = Object.keys(others) as (keyof Changes)[];
    if (fields.length === 0) continue;
    const blanks: Changes = BLANKS;
    const before = Object.fromEntries(fields.map((it) => [it, assignment[it] ?? blanks[it]]));
    add({
      edits: [update('assignment', assignment.id, others)],
      undo: [update('assignment', assignment.id, before)],
    });
  }
  return step;
}

export interface MovedGrade {
  name: string;
  /** Set when it is a level that moves. */
  standard?: string;
  /** Set when it is the score of one of several attempts. */
  attempt?: string;
  from: string;
  to: string;
}

/**
 * The students of a class whose grade would show differently after the edits. Those whose letter
 * changes come first, since a preview may show only a few.
 */
export function movedGrades(records: Records, edits: Edit[], inClass: Class): MovedGrade[] {
  const after = standingsIn(edited(records, edits), inClass.id);
  const pairs = standingsIn(records, inClass.id).map((old, place) => ({
    old,
    now: after[place] ?? old,
  }));
  const newLetters = pairs.filter(({ old, now }) => old.shown.letter !== now.shown.letter);
  const others = pairs.filter((pair) => !newLetters.includes(pair));
  return [...newLetters, ...others].flatMap(({ old, now }) => {
    const name = old.student.label;
    if (gradesDiffer(old.shown, now.shown))
      return { name, from: old.shown.label, to: now.shown.label };
    return movedTerm(old.course, now.course, name);
  });
}

/** 'N/A' and 'By standards' both mean no grade, so going from one to the other is no change. */
export function gradesDiffer(old: ShownGrade, now: ShownGrade): boolean {
  return (
    old.label !== now.label && (old.percent ?? now.percent ?? old.mark ?? now.mark) !== undefined
  );
}

/** Each level that would show differently after the edits, named by its student and standard. */
export function movedLevelsIn(records: Records, edits: Edit[], inClass: Class): MovedGrade[] {
  const next = edited(records, edits);
  const [book, nextBook] = [standardsBook(records, inClass.id), standardsBook(next, inClass.id)];
  const after = standingsIn(next, inClass.id);
  return standingsIn(records, inClass.id).flatMap((old, place) => {
    const moved = movedLevels([book, old], [nextBook, after[place] ?? old]);
    return moved.map((level) => ({ ...level, name: old.student.label }));
  });
}

/** Work that moves to another term can change both terms' grades and leave the year's as it is. */
function movedTerm(before: Course, after: Course, student: string): MovedGrade[] {
  const terms = before.terms.flatMap(({ name }, place) => {
    // A copied calendar can have another number of terms. They are then matched by name.
    const hasAsMany = after.terms.length === before.terms.length;
    const newPlace = hasAsMany ? place : after.terms.findIndex((term) => term.name === name);
    if (newPlace < 0) return [];
    const [old, now] = [shownIn(before, place), shownIn(after, newPlace)];
    return gradesDiffer(old, now)
      ? { name: `${student} in ${name}`, from: old.label, to: now.label }
      : [];
  });
  return terms.slice(0, 1);
}

/** The scores of every attempt. */
export function scoresOf(records: Records, assignmentId: string): number[] {
  const grades = Object.values(records.grade[assignmentId]?.byStudent ?? {});
  return grades.flatMap((grade) => [grade, ...grade.retakes]).flatMap(({ score }) => score ?? []);
}

/** Whether any attempt has a mark for one of the rubric's criteria. */
export function hasFilledRubrics(records: Records, { id, rubric }: Assignment): boolean {
  const criteria = new Set(rubric?.criteria.map((criterion) => criterion.id));
  return Object.values(records.grade[id]?.byStudent ?? {})
    .flatMap((grade) => [grade, ...grade.retakes])
    .some(({ rubricMarks }) => rubricMarks.some(({ criterionId }) => criteria.has(criterionId)));
}
