// How far the classes are with a term, and the way to remind the rest and lock it.
import ClassOutlined from '@mui/icons-material/ClassOutlined';
import { Button, LinearProgress } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDay } from '@/lib/dates';
import { useToday } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { throughOutages, usePolling } from '@/widgets/messages/polling';
import { cardsApi, type ClosingClass, type ReportTerm } from '../api';
import { OutcomeAlert } from '../OutcomeAlert';
import { PrivateStudents } from '../PrivateStudents';
import { tabAddress } from '../tabAddress';
import { linesOf, useSteps, type Steps } from '../useSteps';
import { ClassList } from './ClassList';
import { useClosing } from './useClosing';
import { canLock, canRemind, classCount } from './words';

const REFRESH_SECONDS = 20;

export function ClosingTab({ term }: { term: ReportTerm }) {
  if (useToday() < term.term.start) {
    return (
      <EmptyState
        title={`${term.term.name} has not begun`}
        text={`It starts on ${formatDay(term.term.start)}. Choose another term above.`}
      />
    );
  }
  return <BegunTerm term={term} />;
}

function BegunTerm({ term }: { term: ReportTerm }) {
  const progress = cardsApi.useTermProgressQuery(term.id, usePolling(REFRESH_SECONDS));
  const steps = useSteps();
  return (
    <>
      <OutcomeAlert steps={steps} />
      <Loaded query={throughOutages(progress)}>
        {({ classes, privateStudents }) => (
          <>
            <PrivateStudents count={privateStudents} />
            {classes.length === 0 ? (
              <NoClasses />
            ) : (
              <>
                <Progress term={term} classes={classes} steps={steps} />
                <ClassList term={term} classes={classes} steps={steps} />
              </>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}

interface ProgressProps {
  term: ReportTerm;
  classes: ClosingClass[];
  steps: Steps;
}

function Progress({ term, classes, steps }: ProgressProps) {
  const { remind, lock } = useClosing(term, steps);
  const done = classes.filter(({ state }) => state !== 'open').length;
  const locked = classes.filter(({ state }) => state === 'closed').length;
  const empty = classes.filter(({ isEmpty }) => isEmpty).length;
  const actions = (
    <>
      {classes.some(canRemind) && (
        <Button variant="outlined" disabled={steps.isRunning} onClick={() => remind(classes)}>
          Remind the Rest
        </Button>
      )}
      {classes.some(canLock) && (
        <Button variant="contained" disabled={steps.isRunning} onClick={() => lock(classes)}>
          Lock the Term
        </Button>
      )}
      {!classes.some(canLock) && locked > 0 && (
        <Button variant="contained" component={Link} to={tabAddress('issue', term)}>
          Go to Issue
        </Button>
      )}
    </>
  );
  return (
    <SectionCard
      title={`${done} of ${classCount(classes.length)} done`}
      subtitle={linesOf(
        `${locked || 'None'} locked for the school`,
        empty > 0 && `${empty} with nothing entered`,
      ).join(' · ')}
      action={actions}
    >
      <LinearProgress
        aria-label={steps.isRunning ? 'Working' : 'Classes done'}
        variant={steps.isRunning ? 'indeterminate' : 'determinate'}
        value={(100 * done) / classes.length}
        sx={{ height: 8, borderRadius: 4 }}
      />
    </SectionCard>
  );
}

function NoClasses() {
  return (
    <EmptyState
      icon={<ClassOutlined />}
      title="No class has the school’s students in this term"
      text="A class is listed here once it has a student from the school’s directory. Add or import the students, and enroll them."
      action={
        <Button variant="contained" component={Link} to="/admin/students">
          Go to Students
        </Button>
      }
    />
  );
}
