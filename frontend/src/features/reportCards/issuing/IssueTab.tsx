// Checks a term's cards, says which are ready, and issues and corrects them.
import SummarizeOutlined from '@mui/icons-material/SummarizeOutlined';
import { Button, LinearProgress } from '@mui/material';
import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { cardsApi, type CheckedCard, type ReportTerm } from '../api';
import { OutcomeAlert } from '../OutcomeAlert';
import { PrivateStudents } from '../PrivateStudents';
import { withLabels } from '../students';
import { tabAddress } from '../tabAddress';
import { useSteps, type Steps } from '../useSteps';
import { isHeldBack } from './checked';
import { CheckedList } from './CheckedList';
import { IssueSummary } from './IssueSummary';
import { Obstacles } from './Obstacles';

export function IssueTab({ term }: { term: ReportTerm }) {
  // The check works out every card, which takes a large school seconds. So it is never polled.
  const check = cardsApi.useCheckedCardsQuery(term.id);
  const progress = cardsApi.useTermProgressQuery(term.id);
  const steps = useSteps();
  const both = {
    data: check.data && progress.data && { checked: check.data, progress: progress.data },
    error: check.isFetching ? undefined : (check.error ?? progress.error),
    refetch: () => [check.refetch(), progress.refetch()],
  };
  const isBusy = check.isFetching || steps.isRunning;

  return (
    <>
      <OutcomeAlert steps={steps} />
      {isBusy && (
        <div role="status">
          <LinearProgress aria-label="Working" sx={{ mb: 1 }} />
          <Caption>
            {steps.isRunning ? 'Saving.' : 'Checking every card.'} In a large school this takes some
            seconds.
          </Caption>
        </div>
      )}
      {(both.data !== undefined || !isBusy) && (
        <Loaded query={both}>
          {(data) => (
            <Cards {...data} term={term} steps={steps} isBusy={isBusy} onCheck={both.refetch} />
          )}
        </Loaded>
      )}
    </>
  );
}

interface CardsProps {
  term: ReportTerm;
  checked: CheckedCard[];
  progress: Schemas['TermProgress'];
  steps: Steps;
  isBusy: boolean;
  onCheck: () => void;
}

function Cards({ term, checked, progress, steps, isBusy, onCheck }: CardsProps) {
  const cards = useMemo(() => withLabels(checked), [checked]);
  const heldBack = cards.filter(isHeldBack);
  const shared = { term, cards, classes: progress.classes, steps };
  return (
    <>
      <PrivateStudents count={progress.privateStudents} />
      {cards.length === 0 ? (
        <NoCards term={term} />
      ) : (
        <>
          <IssueSummary {...shared} isBusy={isBusy} onCheck={onCheck} />
          {heldBack.length > 0 && (
            <SectionCard title="Held Back">
              <Obstacles {...shared} cards={heldBack} />
            </SectionCard>
          )}
          <CheckedList {...shared} />
        </>
      )}
    </>
  );
}

function NoCards({ term }: { term: ReportTerm }) {
  return (
    <EmptyState
      icon={<SummarizeOutlined />}
      title="No student has a card in this term yet"
      text="A student from the school’s directory gets one once one of their classes has work, levels or finals."
      action={
        <Button variant="outlined" component={Link} to={tabAddress('close', term)}>
          See the Classes
        </Button>
      }
    />
  );
}
