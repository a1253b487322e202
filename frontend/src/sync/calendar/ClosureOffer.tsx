// Tells a teacher that the school has closed, and offers to move her lessons.
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { selectClasses } from '@/domain/roster';
import { leaveAsTheyAre, waitingClosures } from '@/domain/schedule/closures';
import { byDate } from '@/domain/schedule/moves';
import { formatDay, today } from '@/lib/dates';
import { useAllRecords, useSaveWithUndo } from '../hooks';

export function ClosureOffer() {
  const records = useAllRecords();
  const saveWithUndo = useSaveWithUndo();
  const waiting = selectClasses(records).flatMap((each) => waitingClosures(each, today()));
  const [first] = waiting;
  if (!first) return null;

  const days = byDate(waiting).map(([date]) => formatDay(date, 'EEE, MMM d'));
  return (
    <Alert severity="warning" role="status">
      School is closed on {days.join(' and ')} ({first.name}).
      <div>
        <Button
          color="inherit"
          component={Link}
          to={`/lesson-planner/week?of=${first.date}&dialog=closure`}
        >
          Move my lessons
        </Button>
        <Button
          color="inherit"
          onClick={() =>
            saveWithUndo(leaveAsTheyAre(records, today()), 'Your lessons stay as they are')
          }
        >
          Leave them
        </Button>
      </div>
    </Alert>
  );
}
