// What new total points do: which given scores follow them, and whether any is extra credit.
import { Stack } from '@mui/material';
import { useWatch } from 'react-hook-form';
import type { Section } from '@/domain/gradebook/linked/sections';
import type { Assignment } from '@/domain/records/records';
import { canScaleTyped, scalableAttempts } from '@/domain/rubrics/rescaling';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { ExtraCreditCheck } from '../ExtraCreditCheck';
import {
  extraCreditReason,
  highestScoreOf,
  validSoFar,
  type TypedAssignment,
} from './assignmentForm';

export function PointsChoices({
  assignment,
  sections,
}: {
  assignment?: Assignment;
  sections: Section[];
}) {
  const records = useAllRecords();
  const values = useWatch() as TypedAssignment;
  const { totalPoints } = validSoFar(values);
  if (totalPoints === undefined || totalPoints === assignment?.totalPoints) return null;

  const highest = highestScoreOf(records, assignment, { ...values, totalPoints });
  const reason = extraCreditReason(totalPoints, highest, records.class[values.classId]);
  const ticked = sections.filter(({ inClass }) => values.otherClasses.includes(inClass.id));
  return (
    <>
      {assignment && (
        <ScalingChoices
          assignments={[assignment, ...ticked.map((each) => each.assignment)]}
          totalPoints={totalPoints}
        />
      )}
      {reason && <ExtraCreditCheck subject={String(totalPoints)} reason={reason} />}
    </>
  );
}

function ScalingChoices({
  assignments,
  totalPoints,
}: {
  assignments: Assignment[];
  totalPoints: number;
}) {
  const records = useAllRecords();
  const has = (kind: 'byRubric' | 'typed', among: Assignment[]) =>
    among.some((each) => scalableAttempts(records, each)[kind].length > 0);
  const hasByRubric = has('byRubric', assignments);
  const hasTyped = has(
    'typed',
    assignments.filter((each) => canScaleTyped(each, totalPoints)),
  );
  if (!hasByRubric && !hasTyped) return null;
  return (
    <Stack>
      {hasByRubric && (
        <CheckboxInput name="scalesRubric" label="Rescale the scores that the rubric gave" />
      )}
      {hasTyped && <CheckboxInput name="scalesTyped" label="Rescale typed scores and retakes" />}
      <Caption>A rescaled score keeps its percentage. Any other keeps its points.</Caption>
    </Stack>
  );
}
