// The grade dialog's rules: what it holds, what it refuses, and what it saves.
import { z } from 'zod';
import { selectStandings, standingsIn } from '@/domain/gradebook/gradebook';
import { isGraded, type Result, type Standing } from '@/domain/gradebook/standing';
import {
  closedReason,
  extraCreditIn,
  markedDays,
  readEntry,
  type Entry,
} from '@/domain/grading/entry';
import { needsConfirming } from '@/domain/grading/extraCredit';
import { parseScore } from '@/domain/grading/parseScore';
import { rulesOf } from '@/domain/grading/rules';
import {
  BLANK_GRADE,
  type Assignment,
  type Class,
  type GradeValues,
  type Records,
} from '@/domain/records/records';
import { today } from '@/lib/dates';
import { optionalDay, optionalText } from '@/ui/forms/rules';
import { UNCONFIRMED } from './ExtraCreditCheck';
import { aboveTotal, type Refusal } from './grid/sheet';

const fields = z.object({
  assignmentId: z.string().min(1, 'Assignment is required'),
  studentId: z.string().min(1, 'Student is required'),
  status: z.enum(['scored', 'missing', 'excused']),
  score: z.string(),
  daysLate: z.string().trim(),
  submittedDate: optionalDay,
  feedback: optionalText(10_000),
  confirmed: z.string(),
});

export type GradeForm = z.infer<typeof fields>;

/** The grade that the form is about. */
export interface Chosen {
  inClass: Class;
  standing: Standing;
  result: Result;
}

export function findChosen(
  records: Records,
  { assignmentId = '', studentId }: Partial<GradeForm>,
): Chosen | undefined {
  const standings = standingsIn(records, records.assignment[assignmentId]?.classId ?? '');
  const standing = standings.find(({ student }) => student.id === studentId);
  const result = standing?.results.find(({ assignment }) => assignment.id === assignmentId);
  return standing && result && { inClass: standing.class, standing, result };
}

export function formOf(
  chosen: Chosen | undefined,
  assignmentId: string,
  studentId: string,
): GradeForm {
  const grade = chosen?.result.grade ?? BLANK_GRADE;
  const score = String(grade.score ?? '');
  const isOverridden = grade.mark === 'missing' && grade.score !== null;
  const days = chosen ? markedDays(chosen.inClass, chosen.result) : 0;
  return {
    assignmentId,
    studentId,
    score,
    status: isOverridden ? 'scored' : (grade.mark ?? 'scored'),
    daysLate: days > 0 ? String(days) : '',
    submittedDate: grade.submittedDate ?? today(),
    feedback: grade.feedback ?? '',
    confirmed: score,
  };
}

/** Reads the first attempt as the grid reads a cell. Without `daysLate`, a late mark stays as it is. */
function entryOf(
  { inClass, result }: Chosen,
  { status, score = '', daysLate }: Partial<GradeForm>,
): Entry {
  const read = (text: string) => readEntry(text, inClass, result, false, 'first');
  if (status && status !== 'scored') return read(status);
  const typed = parseScore(score, result.assignment.totalPoints, rulesOf(inClass).letters);
  const takesDays = typed.kind === 'score' && daysLate !== undefined;
  return read(takesDays ? `${score} L${daysLate.trim() || 0}` : score);
}

/** The score above the total that she must confirm, if the form holds one. */
export function scoreInDoubt(
  records: Records,
  chosen: Chosen,
  { status, score }: Partial<GradeForm>,
): number | null {
  const extra = extraCreditIn(entryOf(chosen, { status, score }));
  return extra && needsConfirming(records.grade, chosen.result.assignment, extra) ? extra : null;
}

/** Why the typed score cannot be saved as it is, if it cannot. */
export function scoreRefusal(records: Records, chosen: Chosen, form: GradeForm): Refusal | null {
  if (form.status !== 'scored') return null;
  const { problem } = entryOf(chosen, { score: form.score });
  if (problem) return { message: problem, asks: false };
  const extra = scoreInDoubt(records, chosen, form);
  if (extra === null || form.confirmed === String(extra)) return null;
  return aboveTotal(extra, chosen.result.assignment);
}

/**
 * `inTurn` means that the teacher is going through the class. A refused score then does not block
 * the form, or the scores that she types next would go to the wrong student.
 */
export function gradeSchema(records: Records, inTurn = false) {
  return fields.superRefine((form, context) => {
    const refuse = (field: keyof GradeForm, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    const chosen = findChosen(records, form);
    if (!chosen) {
      if (records.assignment[form.assignmentId])
        refuse('studentId', 'Choose a student of this assignment’s class');
      else refuse('assignmentId', 'Assignment is required');
      return;
    }
    const closed = closedReason(chosen.inClass, chosen.result);
    if (closed) refuse('assignmentId', closed);
    if (closed || form.status !== 'scored') return;

    const refusal = scoreRefusal(records, chosen, form);
    if (refusal && inTurn) return;
    const lateProblem = /^\d{0,3}$/.test(form.daysLate)
      ? entryOf(chosen, form).problem
      : 'Enter a whole number of days';
    if (form.score.trim() === '') refuse('score', 'Score is required');
    else if (refusal?.asks) refuse('confirmed', UNCONFIRMED);
    else if (refusal) refuse('score', refusal.message);
    else if (lateProblem) refuse('daysLate', lateProblem);

    if (!form.submittedDate) refuse('submittedDate', 'Submission date is required');
  });
}

/** Only what she changed, so that a colleague's edit to the rest of the grade survives. */
export function gradeChanges(
  chosen: Chosen,
  form: Partial<GradeForm>,
  changed: Partial<GradeForm>,
): Partial<GradeValues> {
  const stored = chosen.result.grade;
  const isRegraded = 'score' in changed || 'status' in changed;
  const score = isRegraded ? form.score : String(stored.score ?? '');
  const entry =
    isRegraded || 'daysLate' in changed
      ? entryOf(chosen, { status: form.status, score, daysLate: changed.daysLate })
      : { changes: {} };
  const changes: Partial<GradeValues> = entry.problem === undefined ? { ...entry.changes } : {};
  if ('feedback' in changed) changes.feedback = changed.feedback || null;

  // Take the submitted date only for a score that is on time. For late work the days late decide
  // it, and Missing or Excused work has none.
  const after = { ...stored, ...changes };
  const takesDate = !after.late && after.score !== null && after.mark !== 'excused';
  if (takesDate && ('submittedDate' in changed || 'submittedDate' in changes)) {
    changes.submittedDate = form.submittedDate || null;
  }
  return changes;
}

/** The first student of the assignment's class, after the one given, who owes it and has no grade. */
export function nextUngraded(records: Records, assignment: Assignment, afterId?: string) {
  return ungraded(records, assignment, afterId).at(0);
}

export function ungraded(records: Records, { id, classId }: Assignment, afterId?: string) {
  const members = selectStandings(records).filter((each) => each.class.id === classId);
  const isWaiting = ({ assignment, grade, isOwed }: Result) =>
    assignment.id === id && isOwed && !isGraded(grade);
  return members
    .slice(members.findIndex(({ student }) => student.id === afterId) + 1)
    .filter(({ results }) => results.some(isWaiting))
    .map(({ student }) => student);
}
