// The fields of the grade dialog, which follow the assignment that is chosen.
import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { gradeOf } from '@/domain/gradebook';
import { describeScore } from '@/domain/grading/result';
import type { Assignment } from '@/domain/records';
import { isInClass, selectStudents, studentOptions } from '@/domain/roster';
import { isGraded } from '@/domain/standing';
import { useAllRecords } from '@/sync/hooks';
import { DateInput } from '@/ui/forms/DateInput';
import { FieldRow } from '@/ui/forms/FieldRow';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { FeedbackInput } from './cell/FeedbackInput';
import { ExtraCreditCheck } from './ExtraCreditCheck';
import { extraCreditScore, type GradeForm } from './gradeForm';
import type { GradeTarget } from './useOpenDialogs';

const STATUSES = [
  { value: 'scored', label: 'Scored' },
  { value: 'missing', label: 'Missing' },
  { value: 'excused', label: 'Excused (does not count)' },
];

interface GradeFieldsProps {
  target: GradeTarget;
  assignments: Assignment[];
}

export function GradeFields({ target, assignments }: GradeFieldsProps) {
  const records = useAllRecords();
  const form = useWatch<GradeForm>();
  const assignment = assignments.find(({ id }) => id === form.assignmentId);
  const students = selectStudents(records).filter(
    (student) => !assignment || isInClass(student, assignment.classId),
  );
  const stored = gradeOf(records.grade, form.assignmentId ?? '', form.studentId ?? '');
  const isReplacing = isGraded(stored) && !(target.assignmentId && target.studentId);
  const extra = assignment ? extraCreditScore(records, assignment, form) : null;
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
      {assignment && isReplacing && (
        <Alert severity="info">
          Saving replaces the current grade: {describeScore({ ...assignment, ...stored })}.
          {stored.feedback && ` Its feedback stays unless you write another: “${stored.feedback}”`}
        </Alert>
      )}
      <FieldRow>
        <TextInput
          name="score"
          label="Score"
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
      <DateInput name="submittedDate" label="Submission Date" disabled={!isScored} />
      <FeedbackInput />
    </>
  );
}
