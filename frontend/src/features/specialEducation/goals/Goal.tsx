// One goal: its status and chart, and the ways to add to them.
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { statusOf } from '@/domain/goals/aimLine';
import { standardsOfGoal } from '@/domain/goals/goalStandards';
import type { Goal as PlanGoal } from '@/domain/goals/measures';
import { evidenceFor } from '@/domain/goals/observations';
import { describeAim, describePoints, GOAL_STATUSES } from '@/domain/goals/words';
import type { StudentPlan } from '@/domain/specialEducation/studentPlans';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { StatusChip } from '@/ui/StatusChip';
import { AimChart } from '@/widgets/plans/AimChart';
import { GoalStandards } from '@/widgets/plans/GoalStandards';
import { LinkButton } from './LinkButton';
import { MeasureDialog } from './MeasureDialog';
import { ObservationsButton } from './ObservationsButton';
import { QuickObservation } from './QuickObservation';

const LAYOUT = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) minmax(0, 28rem)' },
  overflowWrap: 'anywhere',
};

interface GoalProps {
  plan: StudentPlan;
  goal: PlanGoal;
  /** False for a measure that no goal of the plan has any longer. */
  isCurrent: boolean;
  isManaged: boolean;
}

export function Goal({ plan, goal, isCurrent, isManaged }: GoalProps) {
  const records = useAllRecords();
  const [isEditing, setEditing] = useState(false);
  const { text, measure } = goal;
  const evidence = measure && evidenceFor(records, plan.id, measure);
  const former = plan.goals.includes(text) ? 'Earlier measure' : 'No longer in the plan';

  return (
    <Box component="article" aria-label={isCurrent ? text : `${former}: ${text}`} sx={LAYOUT}>
      <Stack spacing={1} sx={{ alignItems: 'start' }}>
        <Typography variant="subtitle1" component="h3">
          {text}
        </Typography>
        <GoalStandards tags={standardsOfGoal(plan, goal.id)} studentId={plan.studentId} />
        {!isCurrent && <StatusChip label={former} />}
        {evidence && isCurrent && <StatusChip {...GOAL_STATUSES[statusOf(evidence)]} />}
        {evidence ? (
          <Typography variant="body2">
            {describeAim(measure)} {describePoints(evidence)}
          </Typography>
        ) : (
          <Caption>
            It can be charted once the case manager gives it a baseline and a target.
          </Caption>
        )}
        {measure && isCurrent && <QuickObservation plan={plan} measure={measure} />}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, '&&': { ml: -1 } }}>
          {measure && <ObservationsButton plan={plan} measure={measure} />}
          {measure && isCurrent && <LinkButton plan={plan} measure={measure} />}
          {isManaged && (
            <Button size="small" onClick={() => setEditing(true)}>
              {measure ? 'Edit measure' : 'Make measurable'}
            </Button>
          )}
        </Box>
      </Stack>
      {evidence && <AimChart evidence={evidence} />}
      {isEditing && (
        <MeasureDialog
          plan={plan}
          goal={goal}
          isCurrent={isCurrent}
          onClose={() => setEditing(false)}
        />
      )}
    </Box>
  );
}
