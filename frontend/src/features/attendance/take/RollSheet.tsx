// One meeting's roll, from the first tap to Submit.
import { Alert, Button, Card, Stack, Typography } from '@mui/material';
import type { KeyboardEvent } from 'react';
import { Link } from 'react-router-dom';
import type { ClassMeeting } from '@/domain/attendance/classMeetings';
import { offeredCodes } from '@/domain/attendance/codes';
import type { Marking } from '@/domain/attendance/marking';
import { tallyWords } from '@/domain/attendance/markWords';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { EmptyState } from '@/ui/EmptyState';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { ClashAlert } from './ClashAlert';
import { RollStudents } from './RollStudents';
import { SubmitBar } from './SubmitBar';
import { useRoll } from './useRoll';
import { discardQuestion, type RollDrafts } from './useRollDrafts';

interface RollSheetProps {
  meeting: ClassMeeting;
  settings: AttendanceSettings;
  drafts: RollDrafts;
  isOnChart: boolean;
  onMarked: () => void;
  onSubmitted: () => void;
}

export function RollSheet(props: RollSheetProps) {
  const { meeting, settings, drafts, isOnChart, onMarked, onSubmitted } = props;
  const { roll, isTaken } = meeting;
  const { students, newcomers, pending, mark, addToRoll, submit } = useRoll(roll, drafts);
  const [isPrivate] = useNamesHidden();
  const attempt = useAttempt();
  if (students.length + newcomers.length === 0) return <NoStudents classId={roll.classId} />;

  const tally = tallyWords(students.map(({ attended }) => attended));
  const clashes = pending.filter((it) => it.clashes);

  function markStudent(studentId: string, marking: Marking) {
    mark(studentId, marking);
    onMarked();
  }

  function submitAndLeave() {
    if (clashes.length > 0) return;
    function run() {
      submit();
      onSubmitted();
    }
    attempt({ run, done: `Attendance taken: ${tally}` });
  }

  function discard() {
    attempt({ question: discardQuestion('this meeting'), run: () => drafts.drop(roll) });
  }

  function submitByKeys(event: KeyboardEvent) {
    const isOnStudent = event.target instanceof HTMLElement && 'cell' in event.target.dataset;
    if (!isOnStudent || event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    submitAndLeave();
  }

  return (
    <Stack spacing={1.5}>
      {newcomers.map(({ id, label }) => (
        <Alert
          key={id}
          severity="info"
          action={
            <Button onClick={() => attempt({ run: () => addToRoll(id) })}>Add to Roll</Button>
          }
        >
          {label} joined after this attendance was taken, and is not counted in it.
        </Alert>
      ))}
      <Card sx={{ p: { xs: 1, sm: 2 } }} onKeyDown={submitByKeys}>
        <RollStudents
          roll={roll}
          students={students}
          settings={settings}
          isOnChart={isOnChart}
          isPrivate={isPrivate}
          onMark={markStudent}
        />
        <HowToMark settings={settings} />
      </Card>
      <SubmitBar
        tally={tally}
        isTaken={isTaken}
        hasChanges={pending.length > 0}
        clashes={clashes.map((clash) => (
          <ClashAlert
            key={clash.studentId}
            clash={clash}
            settings={settings}
            isPrivate={isPrivate}
            onChoose={(marking) => markStudent(clash.studentId, marking)}
          />
        ))}
        onDiscard={discard}
        onSubmit={submitAndLeave}
      />
    </Stack>
  );
}

function HowToMark({ settings }: { settings: AttendanceSettings }) {
  const letters = ['P', ...offeredCodes(settings).map(({ letter }) => letter)].join(', ');
  return (
    <Typography
      variant="caption"
      component="p"
      color="textSecondary"
      sx={{ mt: 1, '@media (pointer: coarse)': { '& > span': { display: 'none' } } }}
    >
      Tap a name once for absent, and twice for tardy.{' '}
      <span>Or use the arrows, and Space or a letter ({letters}). Ctrl+Enter submits.</span>
    </Typography>
  );
}

function NoStudents({ classId }: { classId: string }) {
  return (
    <Card>
      <EmptyState
        title="No students in this class on this day"
        text="A student is on the roll from the day of joining the class."
        action={
          <Button variant="outlined" component={Link} to={`/classroom-management?class=${classId}`}>
            Manage Students
          </Button>
        }
      />
    </Card>
  );
}
