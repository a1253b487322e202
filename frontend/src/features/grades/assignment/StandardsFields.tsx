// The assignment's standards and rubric, with what a change of them does to students' levels.
import { Alert } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { hasFilledRubrics, movedLevelsIn } from '@/domain/gradebook/linked/changes';
import type { Assignment } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { RubricInput } from '@/widgets/rubrics/RubricInput';
import { StandardsInput } from '@/widgets/standards/StandardsInput';
import { changesIn, type TypedAssignment } from './assignmentForm';
import { RUBRIC_IN_USE, useChangesStep } from './useChangesStep';

export function StandardsFields({ assignment }: { assignment?: Assignment }) {
  const records = useAllRecords();
  const classId = useWatch<TypedAssignment, 'classId'>({ name: 'classId' });
  const isInUse = assignment !== undefined && hasFilledRubrics(records, assignment);
  return (
    <>
      <StandardsInput
        name="standards"
        label="Standards"
        classId={classId}
        helperText="Each score also gives a level in these."
      />
      <RubricInput
        name="rubric"
        label="Rubric"
        disabled={isInUse}
        helperText={isInUse ? RUBRIC_IN_USE : undefined}
      />
      {assignment && <LevelsNote assignment={assignment} />}
    </>
  );
}

function LevelsNote({ assignment }: { assignment: Assignment }) {
  const records = useAllRecords();
  const stepOf = useChangesStep();
  const [standards, rubric] = useWatch<TypedAssignment, ['standards', 'rubric']>({
    name: ['standards', 'rubric'],
  });
  const changes = changesIn({ standards, rubric }, assignment);
  const inClass = records.class[assignment.classId];
  if (!inClass || Object.keys(changes).length === 0) return null;

  const moved = movedLevelsIn(records, stepOf([{ assignment, changes }]).edits, inClass);
  const { size } = new Set(moved.map(({ name }) => name));
  if (size === 0) return null;
  return (
    <Alert severity="warning" role="status">
      This changes the levels of {plural(size, 'student')} in {inClass.name}. You will see the old
      and new ones before it is saved.
    </Alert>
  );
}
