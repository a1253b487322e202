// One slot of a teacher's day: who has booked it, or a way to book it for a family.
import { Box, Button } from '@mui/material';
import type { RosterStudent } from '@/domain/classes/roster';
import { bookedName, type Slot } from '@/domain/conferences/slots';
import { clockTime, hasPassed, startInWords } from '@/domain/conferences/times';
import { Caption } from '@/ui/Caption';
import { RowMenu } from '@/ui/RowMenu';
import { StatusChip } from '@/ui/StatusChip';
import { StudentLink } from '@/ui/StudentLink';
import { Place } from '../Place';
import type { Withdraw } from './useWithdraw';

const ROW = {
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  minHeight: 52,
  px: { xs: 2, sm: 2.5 },
  py: 0.75,
  borderTop: 1,
  borderColor: 'divider',
};
const WHO = {
  flex: 1,
  minWidth: 0,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 16px',
  overflowWrap: 'anywhere',
};

interface SlotRowProps {
  slot: Slot;
  students: RosterStudent[];
  /** Its place and classes, when the day's slots differ in those. */
  terms?: string;
  onBook: () => void;
  withdraw: Withdraw;
}

export function SlotRow({ slot, students, terms, onBook, withdraw }: SlotRowProps) {
  const { booking } = slot;
  const start = clockTime(slot.startsAt);
  const only = { slots: [slot], what: startInWords(slot) };
  const isCalledIn = booking?.guardianName === null;
  const actions = {
    ...(isCalledIn && { 'Change interpreter': onBook }),
    ...(booking && { 'Cancel booking': () => withdraw({ ...only, keepSlots: true }) }),
    'Remove time': () => withdraw(only),
  };
  return (
    <Box component="li" sx={ROW}>
      <Box sx={{ flex: 'none', width: '5.25rem', fontWeight: 600 }}>
        {start}
        <Box sx={{ fontWeight: 400 }}>
          <Caption>to {clockTime(slot.endsAt)}</Caption>
        </Box>
      </Box>
      <Box sx={WHO}>
        <div>
          {booking ? (
            <>
              <StudentLink
                student={{
                  id: booking.studentId,
                  label: bookedName(students, { ...slot, booking }),
                }}
              />
              <Caption>{booking.guardianName ?? 'Booked by you'}</Caption>
            </>
          ) : (
            <Box sx={{ color: 'text.secondary' }}>Free</Box>
          )}
          {terms && (
            <Caption>
              <Place text={terms} />
            </Caption>
          )}
        </div>
        {booking?.interpreter && (
          <StatusChip wraps tone="warning" label={`Interpreter wanted: ${booking.interpreter}`} />
        )}
      </Box>
      {!booking && !hasPassed(slot.startsAt) && (
        <Button size="small" aria-label={`Book ${start} for a family`} onClick={onBook}>
          Book
        </Button>
      )}
      {!hasPassed(slot.endsAt) && <RowMenu label={`Actions for ${start}`} actions={actions} />}
    </Box>
  );
}
