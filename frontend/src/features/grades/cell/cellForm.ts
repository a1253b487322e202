// The feedback panel's rules: what it holds, what it refuses, and what it saves.
import { z } from 'zod';
import type { Result } from '@/domain/gradebook/standing';
import {
  entryText,
  extraCreditIn,
  firstAttempt,
  readEntry,
  withChanges,
  type Entry,
} from '@/domain/grading/entry';
import { needsConfirming } from '@/domain/grading/extraCredit';
import type { Class, GradeValues, Records } from '@/domain/records/records';
import { blanksToNull } from '@/lib/blanks';
import { changedNames, pickFields } from '@/ui/forms/drafts';
import { optionalDay, optionalText } from '@/ui/forms/rules';
import { UNCONFIRMED } from '../ExtraCreditCheck';
import { readRows, retakeRows, rowsOf } from './retakeRows';

const fields = z.object({
  score: z.string(),
  retakes: retakeRows,
  feedback: optionalText(10_000),
  late: z.boolean(),
  submittedDate: optionalDay,
  dueDate: optionalDay,
  confirmed: z.string(),
});

export type CellForm = z.infer<typeof fields>;

export function formOf(inClass: Class, result: Result): CellForm {
  const { grade } = result;
  return {
    // Without the late mark, which has fields of its own here.
    score: entryText(inClass, withChanges(firstAttempt(result), { late: false })),
    retakes: rowsOf(grade),
    feedback: grade.feedback ?? '',
    late: grade.late,
    submittedDate: grade.submittedDate ?? '',
    dueDate: grade.dueDate ?? '',
    confirmed: '',
  };
}

/** Reads the fields that she changed. The score is the first attempt's, read as the grid reads a cell. */
export function readChanges(inClass: Class, result: Result, changed: Partial<CellForm>): Entry {
  const typed = pickFields(changed, ['feedback', 'late', 'submittedDate', 'dueDate']);
  const details: Partial<GradeValues> = blanksToNull(
    typed as Partial<Omit<CellForm, 'score' | 'retakes' | 'confirmed'>>,
    'feedback',
    'submittedDate',
    'dueDate',
  );
  if (changed.retakes) {
    const { retakes, problems } = readRows(changed.retakes, inClass, result);
    if (problems[0]) return { problem: problems[0].message };
    details.retakes = retakes;
  }
  if (changed.score === undefined) return { changes: details };

  const entry = readEntry(changed.score, inClass, withChanges(result, details), false, 'first');
  if (entry.problem !== undefined) return entry;
  const changes = { ...details, ...entry.changes };
  const isOverruled = (['late', 'submittedDate'] as const).some(
    (name) => details[name] && changes[name] !== details[name],
  );
  if (isOverruled) return { problem: 'This does not agree with Late or the submission date.' };
  return { ...entry, changes };
}

export function entryOf(inClass: Class, result: Result, form: CellForm): Entry {
  const changed = pickFields(form, changedNames(formOf(inClass, result), form));
  return readChanges(inClass, result, changed);
}

/** The score above the total that she must confirm, if the form holds one. */
export function scoreInDoubt(records: Records, inClass: Class, result: Result, form: CellForm) {
  const { newScores } = readRows(form.retakes, inClass, result);
  const extra = Math.max(extraCreditIn(entryOf(inClass, result, form)) ?? 0, ...newScores);
  return needsConfirming(records.grade, result.assignment, extra) ? extra : null;
}

export function cellSchema(records: Records, inClass: Class, result: Result) {
  return fields.superRefine((form, context) => {
    const refuse = (field: keyof CellForm, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    const { problems } = readRows(form.retakes, inClass, result);
    for (const { path, message } of problems) {
      context.addIssue({ code: 'custom', path: ['retakes', ...path], message });
    }
    if (problems.length > 0) return;
    const entry = entryOf(inClass, result, form);
    if (entry.problem !== undefined) {
      refuse('score', entry.problem);
      return;
    }
    const extra = scoreInDoubt(records, inClass, result, form);
    if (extra !== null && form.confirmed !== String(extra)) refuse('confirmed', UNCONFIRMED);
    const { late, submittedDate } = { ...result.grade, ...entry.changes };
    if (late && !submittedDate) refuse('submittedDate', 'Late work needs the day it came in');
  });
}
