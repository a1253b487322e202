// Shows what a change of a used rubric moves, and asks whether to rescore. It follows the records,
// so what it shows is what is saved.
import {
  Alert,
  Box,
  Button,
  FormControlLabel,
  Radio,
  RadioGroup,
  Stack,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { plural } from '@/lib/text';
import { useAllRecords } from '@/sync/hooks';
import { ViewDialog } from '@/ui/ViewDialog';
import { canRescore, countUnfinished, movedScores, otherMoves } from './consequences';
import type { Consequence } from './consequences';
import { planRubricChange, type RubricChange } from './rubricChange';

export type Decision = 'keep' | 'rescore' | 'back';

interface ReviewDialogProps {
  change: RubricChange;
  isPrivate: boolean;
  onDecide: (decision: Decision) => void;
}

export function ReviewDialog({ change, isPrivate, onDecide }: ReviewDialogProps) {
  const records = useAllRecords();
  const [decision, setDecision] = useState<Decision>('keep');
  const plan = planRubricChange(records, change);
  const rescores = decision === 'rescore';
  const scores = movedScores(plan, isPrivate);
  const moves = otherMoves(records, plan, { rescores, isPrivate });
  const unfinished = countUnfinished(plan);
  const save = (
    <Button variant="contained" onClick={() => onDecide(decision)}>
      {rescores ? 'Save and Rescore' : 'Save and Keep Scores'}
    </Button>
  );
  return (
    <ViewDialog
      title="This work is already scored"
      closeLabel="Go Back"
      actions={save}
      onClose={() => onDecide('back')}
    >
      <Stack useFlexGap spacing={2} sx={{ typography: 'body2', overflowWrap: 'anywhere' }}>
        {canRescore(plan) ? (
          <RadioGroup
            aria-label="Given scores"
            value={decision}
            onChange={(_, value) => setDecision(value as Decision)}
          >
            <FormControlLabel value="keep" control={<Radio />} label="Keep the given scores" />
            <FormControlLabel
              value="rescore"
              control={<Radio />}
              label="Rescore by the new rubric"
            />
          </RadioGroup>
        ) : (
          <div>Every given score stays as it is.</div>
        )}
        <Alert severity={moves.length > 0 ? 'warning' : 'success'}>
          {rescores ? 'After rescoring' : 'With the scores kept'}
          {moves.length > 0
            ? `, in ${moves.map(({ heading }) => heading).join('; ')}. They are listed below.`
            : ', no grade or level moves.'}
        </Alert>
        {unfinished > 0 && (
          <Alert severity="info">
            {plural(unfinished, 'student has', 'students have')} no marks for the new criteria.
            Their scores stay until you mark those.
          </Alert>
        )}
        {canRescore(plan) && (
          <div>
            {scores.length > 0
              ? `Rescoring ${rescores ? 'changes' : 'would change'} these scores. Typed ones stay.`
              : 'Rescoring moves the marks to the new points, and changes no score.'}
          </div>
        )}
        <Lists lists={scores} />
        <Lists lists={moves} />
      </Stack>
    </ViewDialog>
  );
}

function Lists({ lists }: { lists: Consequence[] }) {
  return lists.map(({ heading, lines }, place) => (
    <div key={place}>
      <Typography variant="subtitle2" component="h3">
        {heading}
      </Typography>
      <Box component="ul" aria-label={heading} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {lines.map((line, row) => (
          <li key={row}>{line}</li>
        ))}
      </Box>
    </div>
  ));
}
