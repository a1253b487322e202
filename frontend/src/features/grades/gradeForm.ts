// The grade dialog's rules: what it holds, what it refuses, and what it saves.
import { z } from 'zod';
import { lockReason } from '@/domain/calendar';
import { selectStandings } from '@/domain/gradebook';
import { parseScore } from '@/domain/grading/parseScore';
import { rulesOf } from '@/domain/grading/rules';
import type { Assignment, Grade, GradeValues, Records } from '@/domain/records';
import { isInClass, selectStudents } from '@/domain/roster';
import { isGraded, type Result } from '@/domain/standing';
import { today } from '@/lib/dates';
import { optionalDay, optionalText } from '@/ui/forms/rules';
import { UNCONFIRMED } from './ExtraCreditCheck';

const fields = z.object({
  assignmentId: z.string().min(1, 'Assignment is required'),
  studentId: z.string().min(1, 'Student is required'),
  status: z.enum(['scored', 'missing', 'excused']),
  score: z.string(),
  submittedDate: optionalDay,
  feedback: optionalText(10_000),
  confirmed: z.string(),
});

export type GradeForm = z.infer<typeof fields>;

export function formOf(grade: Grade, assignmentId: string, studentId: string): GradeForm {
  const score = String(grade.score ?? '');
  const isOverridden = grade.mark === 'missing' && grade.score !== null;
  return {
    assignmentId,
    studentId,
    score,
    status: isOverridden ? 'scored' : (grade.mark ?? 'scored'),
    submittedDate: grade.submittedDate ?? today(),
    feedback: grade.feedback ?? '',
    confirmed: score,
  };
}

function readScore(records: Records, { classId, totalPoints }: Assignment, text = '') {
  return parseScore(text, totalPoints, rulesOf(records.class[classId]).letters);
}

/** The score that is above the total, if the form holds one. */
export function extraCreditScore(
  records: Records,
  assignment: Assignment,
  form: Partial<GradeForm>,
): number | null {
  const typed = readScore(records, assignment, form.score);
  const isExtra =
    form.status === 'scored' && typed.kind === 'score' && typed.score > assignment.totalPoints;
  return isExtra ? typed.score : null;
}

export function gradeSchema(records: Records) {
  return fields.superRefine((form, context) => {
    const refuse = (field: keyof GradeForm, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    const assignment = records.assignment[form.assignmentId];
    const student = selectStudents(records).find(({ id }) => id === form.studentId);
    if (!assignment) {
      refuse('assignmentId', 'Assignment is required');
      return;
    }
    if (!student || !isInClass(student, assignment.classId)) {
      refuse('studentId', 'Choose a student of this assignment’s class');
    }
    const locked = lockReason(records.class[assignment.classId], assignment.dueDate);
    if (locked) refuse('assignmentId', locked);
    if (form.status !== 'scored') return;

    const typed = readScore(records, assignment, form.score);
    const extra = extraCreditScore(records, assignment, form);
    if (typed.kind === 'blank') refuse('score', 'Score is required');
    if (typed.kind === 'invalid') refuse('score', typed.message);
    if (extra !== null && form.confirmed !== String(extra)) refuse('confirmed', UNCONFIRMED);
    if (!form.submittedDate) refuse('submittedDate', 'Submission date is required');
  });
}

/** Only what she changed, so that a colleague's edit to the rest of the grade survives. */
export function gradeChanges(
  form: GradeForm,
  changed: Partial<GradeForm>,
  { records, assignment, stored }: { records: Records; assignment: Assignment; stored: Grade },
): Partial<GradeValues> {
  const changes: Partial<GradeValues> = {};
  if ('feedback' in changed) changes.feedback = form.feedback || null;
  if ('submittedDate' in changed) changes.submittedDate = form.submittedDate || null;
  if (!('score' in changed || 'status' in changed)) return changes;

  const typed = readScore(records, assignment, form.score);
  const mark = form.status === 'scored' && typed.kind === 'mark' ? typed.mark : form.status;
  // Excused work keeps its score, uncounted. On missing work a score would override the mark.
  if (mark === 'excused') return { ...changes, mark };
  if (mark === 'missing') return { ...changes, mark, score: null };
  if (stored.submittedDate === null) changes.submittedDate = form.submittedDate;
  return { ...changes, mark: null, score: typed.kind === 'score' ? typed.score : null };
}

/** The first student of the assignment's class, after the one given, who owes it and has no grade. */
export function nextUngraded(records: Records, { id, classId }: Assignment, afterId?: string) {
  const members = selectStandings(records).filter((each) => each.class.id === classId);
  const isWaiting = ({ assignment, grade, isOwed }: Result) =>
    assignment.id === id && isOwed && !isGraded(grade);
  return members
    .slice(members.findIndex(({ student }) => student.id === afterId) + 1)
    .find(({ results }) => results.some(isWaiting))?.student;
}
