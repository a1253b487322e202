// The dialogs that correct issued cards. Each first says what stands in the way, if anything does.
import { Stack, Typography } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { cardDifferences } from '@/domain/reportCards/differences';
import { plural } from '@/lib/text';
import { Disclosure } from '@/ui/Disclosure';
import { Loaded } from '@/ui/Loaded';
import { ViewDialog } from '@/ui/ViewDialog';
import type { ClosingClass, ReportTerm } from '../api';
import { OutcomeAlert } from '../OutcomeAlert';
import { useSteps, type Outcome } from '../useSteps';
import type { Checked } from './checked';
import { CorrectionForm } from './CorrectionForm';
import { DifferenceTable } from './DifferenceTable';
import { LaterCards } from './LaterCards';
import { Obstacles } from './Obstacles';
import { usePreview } from './usePreview';

/** What the check says of a student who was merged, and so has two cards. */
const MERGED = 'Merged records';

interface CorrectionProps {
  term: ReportTerm;
  classes: ClosingClass[];
  onDone: (outcome: Outcome) => void;
  onClose: () => void;
}

export function CorrectOne({ card, classes, ...form }: CorrectionProps & { card: Checked }) {
  const { term, onClose } = form;
  const preview = usePreview(term, card.studentId);
  const title = `Correct the card of ${card.label}`;
  const obstacles = preview.data?.obstacles ?? card.obstacles;
  const differences = preview.data ? differencesIn(preview.data, term) : [];
  const isMerged = card.changed.includes(MERGED);

  if (preview.data && obstacles.length === 0 && (differences.length > 0 || isMerged)) {
    return (
      <CorrectionForm {...form} title={title} cards={[card]}>
        {isMerged && (
          <Typography variant="body2">
            Two records of this student were merged. One new card replaces both of theirs.
          </Typography>
        )}
        <DifferenceTable differences={differences} />
        <LaterCards later={preview.data.later} />
      </CorrectionForm>
    );
  }
  return (
    <ViewDialog title={title} maxWidth="md" onClose={onClose}>
      {obstacles.length > 0 ? (
        <Stack spacing={2}>
          <Typography variant="body2">This card cannot be corrected yet.</Typography>
          <InTheWay term={term} classes={classes} cards={[{ ...card, obstacles }]} />
          <DifferenceTable differences={differences} />
        </Stack>
      ) : (
        <Loaded query={preview}>
          {() =>
            'Nothing differs from the issued card, so there is nothing to correct. To change a grade or a comment, first reopen its class under Close the term.'
          }
        </Loaded>
      )}
    </ViewDialog>
  );
}

function differencesIn({ issued, card }: Schemas['CardPreview'], term: ReportTerm) {
  if (!issued) return [];
  // A correction of an earlier year's card keeps the message that it had.
  const message = term.isOfThisYear ? card.message : issued.card.message;
  return cardDifferences(issued.card, { ...card, message });
}

export function CorrectMany({ cards, classes, ...form }: CorrectionProps & { cards: Checked[] }) {
  const held = cards.filter(({ obstacles }) => obstacles.length > 0);
  const title = `Correct ${plural(cards.length, 'card')}`;
  const inTheWay = held.length > 0 && (
    <Stack spacing={2}>
      <Typography variant="body2">
        {plural(held.length, 'card')} cannot be corrected yet.
      </Typography>
      <InTheWay term={form.term} classes={classes} cards={held} />
    </Stack>
  );

  if (held.length === cards.length) {
    return (
      <ViewDialog title={title} maxWidth="md" onClose={form.onClose}>
        {inTheWay}
      </ViewDialog>
    );
  }
  return (
    <CorrectionForm {...form} title={title} cards={cards}>
      <Typography variant="body2">
        Each card takes in everything that differs now. One on which nothing differs stays as it is.
        To see the old and new values, correct one student at a time.
      </Typography>
      <Disclosure what="the students">
        <Typography component="ul" variant="body2">
          {cards.map(({ studentId, label, changed }) => (
            <li key={studentId}>
              {changed.length > 0 ? `${label}: ${changed.join(', ')}` : label}
            </li>
          ))}
        </Typography>
      </Disclosure>
      {inTheWay}
    </CorrectionForm>
  );
}

/** It has steps of its own, so that a lock that fails is reported inside the dialog. */
function InTheWay(props: { term: ReportTerm; classes: ClosingClass[]; cards: Checked[] }) {
  const steps = useSteps();
  return (
    <>
      <OutcomeAlert steps={steps} />
      <Obstacles {...props} steps={steps} />
    </>
  );
}
