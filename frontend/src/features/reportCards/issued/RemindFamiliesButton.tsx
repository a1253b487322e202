// Emails again the families who have not acknowledged their card, and says how many were reached.
import { Button } from '@mui/material';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { cardsApi, type DeliveredCard, type ReportTerm } from '../api';
import { linesOf, type Outcome, type Steps } from '../useSteps';
import { canRemind, isAnswered, needsPaper } from './delivery';

interface RemindFamiliesButtonProps {
  term: ReportTerm;
  cards: DeliveredCard[];
  steps: Steps;
}

export function RemindFamiliesButton({ term, cards, steps }: RemindFamiliesButtonProps) {
  const [remindFamilies] = cardsApi.useRemindFamiliesMutation();
  const waiting = cards.filter(canRemind).length;
  const onPaper = cards.filter((card) => needsPaper(card) && !isAnswered(card)).length;
  if (waiting === 0) return null;

  function remind() {
    steps.take({
      question: {
        title: `Remind ${plural(waiting, 'family', 'families')}?`,
        message:
          'The email goes to every family in the school that can read its card in the app and has not acknowledged or signed it, whatever the list shows. It names no child.',
        confirmLabel: 'Remind',
      },
      run: async () => outcomeOf(await remindFamilies(term.id).unwrap(), onPaper),
    });
  }

  return (
    <Button variant="outlined" loading={steps.isRunning} onClick={remind}>
      Remind Families
    </Button>
  );
}

function outcomeOf(told: Schemas['FamiliesTold'], onPaper: number): Outcome {
  const { guardiansMailed, studentsReached } = told;
  return {
    severity: guardiansMailed > 0 ? 'success' : 'warning',
    lines: linesOf(
      guardiansMailed > 0
        ? `${plural(guardiansMailed, 'guardian gets', 'guardians get')} a reminder by email.`
        : 'Nobody was reminded.',
      guardiansMailed === 0 &&
        studentsReached > 0 &&
        'The school’s email is not set up, or these guardians do not take its emails.',
      onPaper > 0 &&
        `${plural(onPaper, 'family', 'families')} cannot read the card in the app, and got no reminder.`,
    ),
  };
}
