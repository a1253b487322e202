// How many cards are ready, held back, issued and changed, and the buttons that issue them.
import { Alert, Box, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/text';
import { useToday } from '@/sync/hooks';
import { MenuButton } from '@/ui/MenuButton';
import { cardsApi, type ClosingClass, type ReportTerm } from '../api';
import { StatusCounts } from '../StatusCounts';
import { byGrade } from '../students';
import { tabAddress } from '../tabAddress';
import type { Steps } from '../useSteps';
import { isHeldBack, isReady, isReadyButBlank, STATUSES, type Checked } from './checked';
import { StudentNames } from './StudentNames';
import { blankText, issueOutcome, issueQuestion } from './words';

interface IssueSummaryProps {
  term: ReportTerm;
  cards: Checked[];
  classes: ClosingClass[];
  steps: Steps;
  isBusy: boolean;
  onCheck: () => void;
}

export function IssueSummary({ term, cards, classes, steps, isBusy, onCheck }: IssueSummaryProps) {
  const today = useToday();
  const [issueCards] = cardsApi.useIssueCardsMutation();
  const ready = cards.filter(isReady).length;
  const blank = cards.filter(isReadyButBlank);

  function issue(among: Checked[], grade?: string) {
    // Only those that the question counted, though another may have become ready since the check.
    const studentIds = among.filter(isReady).map(({ studentId }) => studentId);
    const heldBack = among.filter(isHeldBack).length;
    const hasCredits = classes.some((it) => it.hasCredits);
    steps.take({
      question: issueQuestion({
        term,
        today,
        grade,
        ready: studentIds.length,
        heldBack,
        hasCredits,
        blank: among.filter(isReadyButBlank).map(({ label }) => label),
      }),
      run: async () => {
        const answer = await issueCards({ id: term.id, studentIds }).unwrap();
        return issueOutcome({ ...answer, heldBack: answer.heldBack + heldBack }, 'issued');
      },
    });
  }

  const grades = byGrade(cards);
  const gradeActions = grades
    .filter(({ rows }) => rows.some(isReady))
    .map(({ label, rows }) => {
      const name = `${label} (${rows.filter(isReady).length} ready)`;
      return [name, () => issue(rows, label)] as const;
    });

  return (
    <>
      <StatusCounts tab="issue" term={term} cards={cards} statuses={STATUSES} />
      {blank.length > 0 && (
        <Alert severity="warning" sx={{ overflowWrap: 'anywhere' }}>
          {blankText(blank.length)}, and would be issued empty: <StudentNames cards={blank} />
        </Alert>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {ready > 0 && (
          <Button variant="contained" disabled={isBusy} onClick={() => issue(cards)}>
            Issue {plural(ready, 'Card')}
          </Button>
        )}
        {ready > 0 && grades.length > 1 && !isBusy && (
          <MenuButton label="Issue a Grade" actions={Object.fromEntries(gradeActions)} />
        )}
        {ready === 0 && term.issued > 0 && (
          <Button variant="contained" component={Link} to={tabAddress('issued', term)}>
            Go to Issued Cards
          </Button>
        )}
        <Button variant="outlined" disabled={isBusy} onClick={onCheck}>
          Check Again
        </Button>
      </Box>
    </>
  );
}
