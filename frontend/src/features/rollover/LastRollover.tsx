// The rollover that stands: what it did, what comes next, and its Undo.
import { Button, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { formatDay, formatMoment } from '@/lib/dates';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { SectionCard } from '@/ui/SectionCard';
import { Lines } from './Lines';
import { planInShort } from './planWords';
import type { Plan } from './rolloverApi';

const UNDO_QUESTION = {
  title: 'Undo the rollover?',
  message:
    'The old year’s classes open again, the old calendar returns, students go back to their grade levels, and graduates are at the school again. Students who were added since stay.\n\nClasses that the school has made for the new year are archived until you run the rollover again. Those that teachers have made stay open.',
  confirmLabel: 'Undo the Rollover',
};

interface LastRolloverProps {
  standing: Schemas['PastRollover'];
  /** What it did, if it was done on this screen. */
  plan?: Plan;
  onUndo: () => Promise<unknown>;
}

export function LastRollover({ standing, plan, onUndo }: LastRolloverProps) {
  const { at, startsOn, gradedClass } = standing;
  const attempt = useAttempt();
  const [isUndoing, setIsUndoing] = useState(false);

  function undo() {
    setIsUndoing(true);
    return onUndo().finally(() => setIsUndoing(false));
  }

  return (
    <SectionCard
      title={`Rolled over to the year that starts on ${formatDay(startsOn)}`}
      subtitle={`Done on ${formatMoment(at)}. Running it again for that year changes nothing.`}
    >
      <Stack spacing={1.5} sx={{ alignItems: 'flex-start' }}>
        {plan && <Lines lines={planInShort(plan)} />}
        <Typography variant="body2">
          {gradedClass === null
            ? 'You can undo it until the new year has grades.'
            : `It can no longer be undone, because the new year has grades or attendance, in ${gradedClass}.`}
        </Typography>
        {gradedClass === null && (
          <Button
            variant="outlined"
            loading={isUndoing}
            onClick={() => attempt({ question: UNDO_QUESTION, run: undo })}
          >
            Undo the Rollover
          </Button>
        )}
      </Stack>
    </SectionCard>
  );
}

export function NextSteps() {
  return (
    <SectionCard title="What comes next">
      <Typography variant="body2">
        Give the new year its classes. Import the new sheet, or add classes and enroll students by
        hand. Teachers can copy their lessons and assignments from their archived classes.
      </Typography>
      <Stack direction="row" useFlexGap spacing={1} sx={{ mt: 2, flexWrap: 'wrap' }}>
        <Button variant="contained" component={Link} to="/admin/import">
          Import the New Sheet
        </Button>
        <Button variant="outlined" component={Link} to="/admin/classes">
          Add Classes
        </Button>
      </Stack>
    </SectionCard>
  );
}
