// A goal as reports and packets show it: its wording and numbers, with the chart beside them.
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { describeAim, describePoints, rounded } from '@/domain/goals/words';
import type { Schemas } from '@/domain/records/records';
import { ratingOf } from '@/domain/specialEducation/planTables';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { StatusChip } from '@/ui/StatusChip';
import { AimChart } from './AimChart';

const SIDE_BY_SIDE = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 17rem), 1fr))',
  breakInside: 'avoid',
  overflowWrap: 'anywhere',
};

interface GoalFiguresProps {
  goal: string;
  evidence?: Schemas['GoalEvidence'] | null;
  /** Follows the wording. */
  children: ReactNode;
}

export function GoalFigures({ goal, evidence, children }: GoalFiguresProps) {
  const values = evidence?.points.map(
    ({ day, value }) => `${formatDay(day, 'MMM d')}: ${rounded(value)}`,
  );
  return (
    <Box role="group" aria-label={goal} sx={SIDE_BY_SIDE}>
      <Stack spacing={0.75} sx={{ alignItems: 'start' }}>
        <Typography variant="subtitle2" component="h3">
          <span dir="auto">{goal}</span>
        </Typography>
        {children}
        {evidence && (
          <>
            <Typography variant="body2">
              {describeAim(evidence.measure)} {describePoints(evidence)}
            </Typography>
            <Caption>{values?.map((text) => text.replaceAll(' ', '\u00a0')).join(' · ')}</Caption>
          </>
        )}
      </Stack>
      {evidence && evidence.points.length > 0 && <AimChart evidence={evidence} />}
    </Box>
  );
}

export function RatedGoals({ goals }: { goals: Schemas['GoalRating'][] }) {
  return (
    <Stack spacing={2.5} sx={{ mb: 2 }}>
      {goals.map(({ goal, progress, evidence }, place) => (
        <GoalFigures key={place} goal={goal} evidence={evidence}>
          <StatusChip
            label={ratingOf({ goal, progress, evidence })}
            tone={progress === 'Achieved' ? 'success' : 'neutral'}
          />
        </GoalFigures>
      ))}
    </Stack>
  );
}
