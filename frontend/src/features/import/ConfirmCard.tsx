// The import in short, what still stands in its way, and the button that carries it out.
import {
  Alert,
  Button,
  Checkbox,
  FormControlLabel,
  LinearProgress,
  Stack,
  Typography,
} from '@mui/material';
import { capitalize } from '@/lib/text';
import { SectionCard } from '@/ui/SectionCard';
import type { StepProps } from './api';
import { CHANGES, listed, total } from './words';

interface ConfirmCardProps extends StepProps {
  failure?: string;
  isChecking: boolean;
  /** From 0 to 100 while it is being imported. */
  progress: number | null;
  /** Given when the preview itself failed, and so is out of date. */
  onRetry?: () => void;
  onConfirm: () => void;
  onBack: () => void;
}

export function ConfirmCard({
  preview,
  choices,
  choose,
  failure,
  isChecking,
  progress,
  ...on
}: ConfirmCardProps) {
  const { counts, unanswered } = preview;
  const hasChanges = total(counts, ...CHANGES) > 0;
  const isImporting = progress !== null;
  const isReady = hasChanges && unanswered.length === 0 && !isChecking && !on.onRetry;
  const replacesScores = counts.some(
    ({ outcome, subject }) => outcome === 'changed' && subject === 'score',
  );
  const outcomes = ([...CHANGES, 'skipped', 'unchanged'] as const).filter(
    (each) => total(counts, each) > 0,
  );

  return (
    <SectionCard title="Summary" subtitle={isChecking ? 'Checking…' : 'Nothing is saved yet.'}>
      <Stack useFlexGap spacing={1.5}>
        <Stack spacing={1} aria-live="polite">
          {outcomes.map((outcome) => (
            <Typography key={outcome} variant="body2">
              <strong>{capitalize(outcome)}:</strong> {listed(counts, outcome)}
            </Typography>
          ))}
        </Stack>
        {(replacesScores || choices.keepScores) && (
          <FormControlLabel
            label="Keep my scores where the file differs"
            control={
              <Checkbox
                checked={choices.keepScores ?? false}
                onChange={(_, keepScores) => choose({ keepScores })}
              />
            }
          />
        )}
        {unanswered.length > 0 && (
          <Alert severity="info" sx={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            {unanswered.join('\n')}
          </Alert>
        )}
        {!hasChanges && unanswered.length === 0 && (
          <Alert severity="info">This file would change nothing.</Alert>
        )}
        {failure && <Alert severity="error">{failure}</Alert>}
        {on.onRetry && <Button onClick={on.onRetry}>Try again</Button>}
        {isImporting && (
          <LinearProgress
            aria-label="Importing"
            variant={progress > 0 ? 'determinate' : 'indeterminate'}
            value={progress}
          />
        )}
        <Button variant="contained" disabled={!isReady || isImporting} onClick={on.onConfirm}>
          {isImporting ? 'Importing…' : 'Import'}
        </Button>
        <Button variant="outlined" disabled={isImporting} onClick={on.onBack}>
          Choose another file
        </Button>
      </Stack>
    </SectionCard>
  );
}
