// Turns a cell's text into changes to the grade, and any remark for the teacher.
import { courseWork } from '@/domain/gradebook/course';
import { whichCounts } from '@/domain/grading/attemptWords';
import {
  entryText,
  extraCreditIn,
  hasLateMark,
  readEntry,
  remarkOn,
  withChanges,
} from '@/domain/grading/entry';
import { keptRubric } from '@/domain/grading/keptRubric';
import { rulesOf } from '@/domain/grading/rules';
import { setGrade, type Undoable } from '@/domain/records/edits';
import type { GradeValues } from '@/domain/records/records';
import { today } from '@/lib/dates';
import { plural } from '@/lib/text';
import { errorMessage } from '@/ui/forms/errorMessage';
import type { Typed } from './clipboard';
import { cellName, type Cell, type Refusal } from './sheet';

export interface Accepted extends Typed {
  changes: Partial<GradeValues>;
  /** The score, if it is new and above the total. */
  extraCredit: number | null;
}

function read({ cell, text, isAmended, choice }: Typed) {
  return readEntry(text, cell.standing.class, cell.result, isAmended, choice);
}

/** The question to ask when the text could replace or hide one of several attempts. */
export function whichAttempt(typed: Typed): Refusal | null {
  const entry = read(typed);
  if (entry.problem === undefined || !entry.choices) return null;
  return { message: entry.problem, asks: false, choices: entry.choices };
}

/** Throws the reason when the text is refused. */
export function accept(typed: Typed): Accepted {
  const entry = read(typed);
  if (entry.problem !== undefined) throw new Error(entry.problem);
  const { cell, text } = typed;
  return { cell, text, changes: entry.changes, extraCredit: extraCreditIn(entry) };
}

/** Throws the first reason, with the name of its cell. */
export function acceptAll(all: Typed[]): Accepted[] {
  return all.map((typed) => {
    try {
      return accept(typed);
    } catch (error) {
      throw new Error(`${cellName(typed.cell)}: ${errorMessage(error)}`, { cause: error });
    }
  });
}

interface Change {
  cell: Pick<Cell, 'standing' | 'result'>;
  changes: Partial<GradeValues>;
}

export function changeOf({ cell, changes }: Change): Undoable[] {
  const { assignment, grade } = cell.result;
  const fields = Object.keys(changes) as (keyof GradeValues)[];
  if (fields.length === 0) return [];
  const before = Object.fromEntries(fields.map((field) => [field, grade[field]]));
  const set = (values: Partial<GradeValues>) => [
    setGrade(assignment.id, cell.standing.student.id, values),
  ];
  return [{ edits: set(changes), undo: set(before) }];
}

function dueDateRemark({ cell, changes }: Accepted): string | null {
  return remarkOn(cell.standing.class, withChanges(cell.result, changes), today());
}

function addsRetake({ cell, changes }: Accepted): boolean {
  return (changes.retakes?.length ?? 0) > cell.result.grade.retakes.length;
}

/** A retake may leave the cell's number as it was, so she is told that it was saved. */
function retakeRemark(accepted: Accepted): string | null {
  if (!addsRetake(accepted)) return null;
  const { cell, changes } = accepted;
  const inClass = cell.standing.class;
  const work = courseWork(inClass, withChanges(cell.result, changes), today());
  return `Retake added. ${whichCounts(rulesOf(inClass).retakes, work) ?? ''}`;
}

function rubricRemark({ cell, changes }: Accepted): string | null {
  return keptRubric(cell.result, changes);
}

function staysLate({ cell, text, changes }: Accepted): boolean {
  const shown = entryText(cell.standing.class, withChanges(cell.result, changes));
  return hasLateMark(shown) && !hasLateMark(text);
}

export function remarkOnOne(accepted: Accepted): string | null {
  const { cell, extraCredit } = accepted;
  const retake = retakeRemark(accepted);
  if (retake) return `${cellName(cell)}: ${retake}`;
  const remark =
    dueDateRemark(accepted) ??
    (staysLate(accepted) ? 'Still marked late. L0 removes the mark' : null) ??
    (extraCredit === null ? null : `${extraCredit} counts as extra credit`);
  const remarks = [remark, rubricRemark(accepted)].filter(Boolean).join('. ');
  return remarks ? `${cellName(cell)}: ${remarks}.` : null;
}

export function remarksOnMany(all: Accepted[]): string[] {
  const extended = all.filter(dueDateRemark).length;
  const late = all.filter(staysLate).length;
  const extra = all.filter(({ extraCredit }) => extraCredit !== null).length;
  const retakes = all.filter(addsRetake).length;
  const rubrics = all.filter(rubricRemark).length;
  return [
    retakes > 0 && `${plural(retakes, 'retake')} added`,
    rubrics > 0 && `The marks of ${plural(rubrics, 'rubric')} kept`,
    extended > 0 && `${plural(extended, 'mark')} will count only from the student’s own due date`,
    late > 0 && `${plural(late, 'late mark')} kept`,
    extra > 0 && `${plural(extra, 'score')} counted as extra credit`,
  ].filter((remark) => remark !== false);
}
