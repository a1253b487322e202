// The fields of the grade dialog, which follow the assignment that is chosen.
import { Alert, TextField } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { isInClass, selectStudents, studentOptions } from '@/domain/classes/roster';
import { courseWork } from '@/domain/gradebook/course';
import { isGraded } from '@/domain/gradebook/standing';
import { closedReason, hasLateMark, lateFrom, remarkOn, withChanges } from '@/domain/grading/entry';
import { keptRubric } from '@/domain/grading/keptRubric';
import { adjustmentsOf, describeResult } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import type { Assignment } from '@/domain/records/records';
import { formatDay, today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { DateInput } from '@/ui/forms/DateInput';
import { changedNames, pickFields } from '@/ui/forms/drafts';
import { FieldRow } from '@/ui/forms/FieldRow';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { AttemptsNote } from './cell/AttemptsNote';
import { FeedbackInput } from './cell/FeedbackInput';
import { ExtraCreditCheck } from './ExtraCreditCheck';
import { findChosen, gradeChanges, scoreInDoubt, type Chosen, type GradeForm } from './gradeForm';
import type { GradeTarget } from './useOpenDialogs';

const STATUSES = [
  { value: 'scored', label: 'Scored' },
  { value: 'missing', label: 'Missing' },
  { value: 'excused', label: 'Excused (does not count)' },
];

interface GradeFieldsProps {
  target: GradeTarget;
  assignments: Assignment[];
  /** The values that the form opened with. */
  opening: GradeForm;
}

/** The work as it would be after saving, with a remark if it will not count as it was typed. */
function outcomeOf(chosen: Chosen, form: Partial<GradeForm>, opening: GradeForm) {
  const { inClass, result } = chosen;
  const changed = pickFields(form, changedNames(opening, form));
  const changes = gradeChanges(chosen, form, changed);
  const after = withChanges(result, changes);
  const [rules, work] = [rulesOf(inClass), courseWork(inClass, after, today())];
  const adjusted = adjustmentsOf(rules, work).length > 0 && describeResult(rules, work);
  const remarks = [adjusted, remarkOn(inClass, after, today()), keptRubric(result, changes)].filter(
    Boolean,
  );
  return { grade: after.grade, work, remark: remarks.join('. ') };
}

export function GradeFields({ target, assignments, opening }: GradeFieldsProps) {
  const records = useAllRecords();
  const form = useWatch<GradeForm>();
  const assignment = assignments.find(({ id }) => id === form.assignmentId);
  const students = selectStudents(records).filter(
    (student) => !assignment || isInClass(student, assignment.classId),
  );
  const chosen = findChosen(records, form);
  const isClosed = chosen && closedReason(chosen.inClass, chosen.result) !== null;
  const isReplacing =
    chosen &&
    !isClosed &&
    isGraded(chosen.result.grade) &&
    !(target.assignmentId && target.studentId);
  const extra = chosen ? scoreInDoubt(records, chosen, form) : null;
  const outcome = chosen && outcomeOf(chosen, form, opening);
  const isScored = form.status === 'scored';

  return (
    <>
      <FieldRow>
        <SelectInput
          name="assignmentId"
          label="Assignment"
          disabled={Boolean(target.assignmentId)}
          options={assignments.map(({ id, title, classId }) => ({
            value: id,
            label: `${title} (${records.class[classId]?.name ?? ''})`,
          }))}
        />
        <SelectInput
          name="studentId"
          label="Student"
          disabled={Boolean(target.studentId)}
          options={studentOptions(students)}
        />
      </FieldRow>
      {isReplacing && <Replaced {...chosen} />}
      <FieldRow>
        <TextInput
          name="score"
          label={chosen?.result.work.attempts ? 'First attempt' : 'Score'}
          disabled={!isScored}
          helperText={
            assignment && `Out of ${assignment.totalPoints}. Also 85%, B+, 17/20, m or ex.`
          }
        />
        <SelectInput name="status" label="Status" options={STATUSES} />
      </FieldRow>
      {assignment && extra !== null && (
        <ExtraCreditCheck
          subject={String(extra)}
          reason={`${extra} is more than the total of ${assignment.totalPoints}.`}
        />
      )}
      <FieldRow>
        {outcome?.grade.late && isScored ? (
          <TextField
            fullWidth
            disabled
            type="date"
            label="Submission Date"
            value={outcome.grade.submittedDate ?? ''}
          />
        ) : (
          <DateInput name="submittedDate" label="Submission Date" disabled={!isScored} />
        )}
        <TextInput
          name="daysLate"
          label="School Days Late"
          disabled={!isScored || hasLateMark(form.score ?? '')}
          helperText={chosen && `Optional. Counted from ${formatDay(lateFrom(chosen.result))}.`}
        />
      </FieldRow>
      {chosen && outcome && <AttemptsNote inClass={chosen.inClass} work={outcome.work} />}
      {outcome?.remark && <Alert severity="info">{outcome.remark}.</Alert>}
      <FeedbackInput student={students.find(({ id }) => id === form.studentId)} />
    </>
  );
}

function Replaced({ inClass, result: { work, grade } }: Chosen) {
  const current = describeResult(rulesOf(inClass), { ...work, mark: grade.mark });
  return (
    <Alert severity="info">
      {work.attempts
        ? 'Saving replaces the first attempt, and keeps the retakes.'
        : `Saving replaces the current grade: ${current}.`}
      {grade.feedback && ` Its feedback stays unless you write another: “${grade.feedback}”`}
    </Alert>
  );
}
