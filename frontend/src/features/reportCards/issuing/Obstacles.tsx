// What holds some cards back: each cause with its remedy, its classes and their students.
import { Box, Button, Stack, Typography } from '@mui/material';
import { plural } from '@/lib/text';
import { useShortList } from '@/ui/useShortList';
import type { ClosingClass, ReportTerm } from '../api';
import { useClosing } from '../closing/useClosing';
import { canLock, classLabel } from '../closing/words';
import type { Steps } from '../useSteps';
import { byCause, CAUSES, type Checked } from './checked';
import { CountTermsButton } from './CountTermsButton';
import { StudentNames } from './StudentNames';

const CLASSES_AT_FIRST = 5;

interface ObstaclesProps {
  term: ReportTerm;
  cards: Checked[];
  classes: ClosingClass[];
  steps: Steps;
}

export function Obstacles({ cards, ...shared }: ObstaclesProps) {
  return (
    <Stack spacing={2.5}>
      {byCause(cards).map((cause) => (
        <Cause key={cause.kind} cause={cause} {...shared} />
      ))}
    </Stack>
  );
}

type CauseProps = Omit<ObstaclesProps, 'cards'> & { cause: ReturnType<typeof byCause>[number] };

function Cause({ cause, term, classes, steps }: CauseProps) {
  const { lock } = useClosing(term, steps);
  const { title, remedy } = CAUSES[cause.kind];
  const { shown, more } = useShortList(cause.classes, CLASSES_AT_FIRST);
  const ids = new Set(cause.classes.map(({ id }) => id));
  const unlocked = classes.filter((it) => ids.has(it.id) && canLock(it));

  function labelOf(id: string) {
    const found = classes.find((it) => it.id === id);
    return found && classLabel(found);
  }

  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: '1 1 14rem' }}>
          <Typography variant="subtitle2" component="h3">
            {title}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {remedy}
          </Typography>
        </Box>
        {cause.kind === 'notLocked' && unlocked.length > 0 && (
          <Button variant="outlined" disabled={steps.isRunning} onClick={() => lock(unlocked)}>
            Lock {plural(unlocked.length, 'Class', 'Classes')}
          </Button>
        )}
      </Box>
      <Box component="ul" aria-label={title} sx={{ my: 1, pl: 2.5, typography: 'body2' }}>
        {shown.map(({ id, name, cards }) =>
          cause.kind === 'earlierSection' ? (
            cards.map((card) => (
              <li key={`${id} ${card.studentId}`}>
                {labelOf(id) ?? name}: {card.label}{' '}
                <CountTermsButton term={term} student={card} inClass={{ id, name }} />
              </li>
            ))
          ) : (
            <Box component="li" key={id} sx={{ '& > div': { display: 'inline' } }}>
              {labelOf(id) ?? name}: <StudentNames cards={cards} />
            </Box>
          ),
        )}
      </Box>
      {more}
    </Box>
  );
}
