// Chooses which attempt the scoring panel shows, and starts a retake.
import Add from '@mui/icons-material/Add';
import { Box, Button, Chip } from '@mui/material';
import { retakeObstacle } from '@/domain/grading/retakeEntry';
import type { Scored } from '@/domain/rubrics/scoring';
import { formatDay } from '@/lib/dates';
import { newId } from '@/lib/ids';

interface AttemptSwitchProps {
  scored: Scored;
  canAdd: boolean;
  onShow: (retakeId: string | null) => void;
}

/** It keeps its height while it is empty, so that the ratings never move under her finger. */
const ROW = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 0.5,
  px: 2,
  py: 0.5,
  minHeight: 44,
};

export function AttemptSwitch({ scored: { grade, retakeId }, canAdd, onShow }: AttemptSwitchProps) {
  const retakes = grade.retakes.toSorted((a, b) => a.date.localeCompare(b.date));
  const isNew = retakeId !== null && retakes.every(({ id }) => id !== retakeId);
  const attempts = [
    { id: null, label: 'First attempt' },
    ...retakes.map(({ id, date }) => ({ id, label: `Retake, ${formatDay(date)}` })),
    ...(isNew ? [{ id: retakeId, label: 'New retake' }] : []),
  ];
  const hasUnfinished = isNew || retakes.some(({ score }) => score === null);
  const offersRetake = canAdd && !hasUnfinished && retakeObstacle(grade) === null;
  return (
    <Box role="group" aria-label="Attempts" sx={ROW}>
      {attempts.map(({ id, label }) => (
        <Chip
          key={id}
          label={label}
          {...(attempts.length > 1 && {
            'aria-pressed': id === retakeId,
            color: id === retakeId ? 'primary' : 'default',
            variant: id === retakeId ? 'filled' : 'outlined',
            onClick: () => onShow(id),
          })}
        />
      ))}
      {offersRetake && (
        <Button size="small" startIcon={<Add />} onClick={() => onShow(newId())}>
          Score a retake
        </Button>
      )}
    </Box>
  );
}
