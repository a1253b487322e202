// Cancels bookings or removes slots. It says first who is booked, and afterwards whom she must tell.
import { Alert } from '@mui/material';
import { useState } from 'react';
import { selectEveryStudent } from '@/domain/classes/roster';
import { bookedName, bookedOf, type BookedSlot, type Slot } from '@/domain/conferences/slots';
import { clockTime } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { useRecords } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { ViewDialog } from '@/ui/ViewDialog';
import { useWithdrawSlotsMutation } from './slotsApi';

interface Withdrawal {
  slots: Slot[];
  /** The day or the time, in words. */
  what: string;
  keepSlots?: boolean;
}

export type Withdraw = (withdrawal: Withdrawal) => void;

type Outcome = Schemas['WithdrawnSlots'] & { booked: BookedSlot[] };

export function useWithdraw() {
  const [withdrawSlots] = useWithdrawSlotsMutation();
  const students = useRecords(selectEveryStudent);
  const attempt = useAttempt();
  const notify = useNotify();
  const [untold, setUntold] = useState<Outcome | null>(null);

  function lineOf(slot: BookedSlot): string {
    const guardian = slot.booking.guardianName ?? 'booked by you';
    return `${clockTime(slot.startsAt)}: ${bookedName(students, slot)} (${guardian})`;
  }

  function withdraw({ slots, what, keepSlots = false }: Withdrawal) {
    const booked = bookedOf(slots);

    async function run() {
      const ids = slots.map(({ id }) => id);
      const bookedIds = booked.map(({ id }) => id);
      const { canceled, mailed } = await withdrawSlots({ ids, bookedIds, keepSlots }).unwrap();
      if (mailed < canceled) setUntold({ canceled, mailed, booked });
      else if (canceled > 0) notify(describe({ canceled, mailed }));
      else notify(keepSlots ? 'It was already canceled.' : `Removed ${what}.`);
    }

    const removal = {
      title: `Remove ${plural(slots.length, 'time')}?`,
      message: `Families will no longer be offered ${what}.`,
      confirmLabel: 'Remove',
    };
    const cancellation = {
      title: 'Cancel this booking?',
      message: `${what} will be free for any family to book.`,
      confirmLabel: 'Cancel Booking',
      cancelLabel: 'Keep It',
    };
    const lists =
      booked.length > 0 ? [{ heading: 'This cancels', lines: booked.map(lineOf) }] : undefined;
    const question = { ...(keepSlots ? cancellation : removal), lists, destructive: true };
    const isOneFreeTime = slots.length === 1 && booked.length === 0;
    attempt({ question: isOneFreeTime ? undefined : question, run });
  }

  // A dialog, not a passing notice: the names are no longer on the page.
  const report = untold && (
    <ViewDialog ignoresBackdrop title="Tell the families" onClose={() => setUntold(null)}>
      <Alert severity="warning">
        {describe(untold)} {whomToTell(untold)}
      </Alert>
      <ul>
        {untold.booked.map((slot) => (
          <li key={slot.id}>{lineOf(slot)}</li>
        ))}
      </ul>
    </ViewDialog>
  );
  return { withdraw, report };
}

function describe({ canceled, mailed }: Schemas['WithdrawnSlots']): string {
  const told = mailed === 0 ? 'Nobody' : plural(mailed, 'family', 'families');
  return `Canceled ${plural(canceled, 'booking')}. ${told} will get an email.`;
}

/** The server says how many were mailed, but not which. Those that she booked herself never are. */
function whomToTell({ canceled, mailed, booked }: Outcome): string {
  if (mailed === 0) return 'You must tell them yourself.';
  const calledIn = booked.filter(({ booking }) => booking.guardianName === null);
  if (calledIn.length === canceled - mailed) return 'You must tell those marked “booked by you”.';
  return 'You must tell the others. Some guardians get no email, so it is safest to tell all of these.';
}
