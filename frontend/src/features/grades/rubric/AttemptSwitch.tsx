// Chooses which attempt the scoring panel shows, and starts a retake.
import Add from '@mui/icons-material/Add';
import { Box, Button, Chip } from '@mui/material';
import { retakeObstacle } from '@/domain/grading/retakeEntry';
import { attemptLabel, namedAttempts, unfinishedRetake } from '@/domain/rubrics/attempts';
import type { Scoring } from './useScoring';

interface AttemptSwitchProps {
  scoring: Scoring;
  onRetake: () => void;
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

export function AttemptSwitch({ scoring, onRetake, onShow }: AttemptSwitchProps) {
  const { scored, isNewRetake, closed } = scoring;
  const { grade, retakeId } = scored;
  const attempts = [
    ...namedAttempts(grade).map((each) => ({ id: each.id, label: attemptLabel(each) })),
    ...(isNewRetake ? [{ id: retakeId, label: 'New retake' }] : []),
  ];
  const hasUnfinished = isNewRetake || unfinishedRetake(grade) !== undefined;
  const offersRetake = !closed && !hasUnfinished && retakeObstacle(grade) === null;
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
        <Button size="small" startIcon={<Add />} aria-keyshortcuts="R" onClick={onRetake}>
          Score a retake
        </Button>
      )}
    </Box>
  );
}
