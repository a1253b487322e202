// What a plan says: its dates, accommodations, goals and notes.
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { standardsOfGoal } from '@/domain/goals/goalStandards';
import { goalsOf } from '@/domain/goals/measures';
import { describeAim } from '@/domain/goals/words';
import type { Fields, Row } from '@/domain/records/records';
import { accommodationsOf } from '@/domain/specialEducation/planEntries';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { Acknowledge } from '@/widgets/plans/Acknowledge';
import { GoalStandards } from '@/widgets/plans/GoalStandards';

interface PlanDetailsProps {
  plan: Fields<'plan'>;
  /** One of the plan's versions, beside which today's levels would mislead. */
  isVersion?: boolean;
  children?: ReactNode;
}

export function PlanDetails({ plan, isVersion = false, children }: PlanDetailsProps) {
  const studentId = isVersion ? undefined : plan.studentId;
  const goals = goalsOf(plan).map(({ id, text, measure }) => (
    <>
      {measure ? `${text}. ${describeAim(measure)}` : text}
      <GoalStandards tags={standardsOfGoal(plan, id)} studentId={studentId} />
    </>
  ));
  return (
    <Stack spacing={1.5} sx={{ overflowWrap: 'anywhere' }}>
      <Caption>
        Start date: {formatDay(plan.startDate)} · Review date: {formatDay(plan.reviewDate)}
      </Caption>
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { sm: '1fr 1fr' } }}>
        <Items title="Accommodations" items={accommodationsOf(plan)} />
        <Items title="Goals" items={goals} />
      </Box>
      {plan.notes && (
        <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-wrap' }}>
          {plan.notes}
        </Typography>
      )}
      {children}
    </Stack>
  );
}

function Items({ title, items }: { title: string; items: ReactNode[] }) {
  return (
    <div>
      <Typography variant="subtitle2" component="h4">
        {title}
      </Typography>
      {items.length === 0 ? (
        <Caption>None listed</Caption>
      ) : (
        <Typography variant="body2" component="ul" sx={{ mt: 0.5, pl: 2.5 }}>
          {items.map((item, place) => (
            <li key={place}>{item}</li>
          ))}
        </Typography>
      )}
    </div>
  );
}

/** For a teacher who is not its case manager. */
export function ReadersNote({ plan }: { plan: Row<'plan'> }) {
  return (
    <>
      <Caption>Only its case manager may change this plan.</Caption>
      <Acknowledge plan={plan} />
    </>
  );
}
