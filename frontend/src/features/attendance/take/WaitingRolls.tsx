// Other meetings whose marks were entered and never submitted.
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import type { RollCall } from '@/domain/attendance/meeting';
import { formatDay } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { stillWaiting } from '@/widgets/attendance/rollDrafts';
import { takingAddress } from '../addresses';
import { discardQuestion, type RollDrafts } from './useRollDrafts';

/** `shown` is the roll that is on the screen, whose own bar says that it is not submitted. */
export function WaitingRolls({ drafts, shown }: { drafts: RollDrafts; shown?: RollCall }) {
  const records = useAllRecords();
  const attempt = useAttempt();

  return stillWaiting(records, drafts.all).map(({ roll }) => {
    const address = takingAddress(roll);
    if (shown && takingAddress(shown) === address) return null;
    const name = `${records.class[roll.classId]?.name ?? ''} on ${formatDay(roll.date, 'EEE, MMM d')}`;
    const discard = () =>
      attempt({ question: discardQuestion(name), run: () => drafts.drop(roll) });
    return (
      <Alert key={address} severity="warning">
        Your marks for {name} are not submitted.{' '}
        <Button size="small" color="inherit" component={Link} to={address}>
          Finish
        </Button>
        <Button size="small" color="inherit" onClick={discard}>
          Discard
        </Button>
      </Alert>
    );
  });
}
