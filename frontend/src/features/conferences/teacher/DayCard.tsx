// One day of a teacher's conferences, with its printouts.
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Box, Button, Stack } from '@mui/material';
import { useState } from 'react';
import { selectEveryStudent } from '@/domain/classes/roster';
import { bookedOf, type Slot } from '@/domain/conferences/slots';
import { DAY_PATTERN, hasPassed } from '@/domain/conferences/times';
import { formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useRecords } from '@/sync/hooks';
import { usePrint } from '@/ui/print/usePrint';
import { RowMenu } from '@/ui/RowMenu';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { Place } from '../Place';
import { BookForFamilyDialog } from './BookForFamilyDialog';
import { DayPacketsDialog } from './DayPacketsDialog';
import { PrintedSchedule } from './PrintedSchedule';
import { SlotRow } from './SlotRow';
import type { Withdraw } from './useWithdraw';
import { useSlotTerms } from './useSlotTerms';

interface DayCardProps {
  day: string;
  slots: Slot[];
  /** Of every day. */
  allSlots: Slot[];
  withdraw: Withdraw;
}

export function DayCard({ day, slots, allSlots, withdraw }: DayCardProps) {
  const students = useRecords(selectEveryStudent);
  const print = usePrint();
  const termsOf = useSlotTerms();
  const [booking, setBooking] = useState<Slot | null>(null);
  const [isPrinting, setPrinting] = useState(false);
  const title = formatDay(day, DAY_PATTERN);
  const booked = bookedOf(slots);
  const coming = slots.filter(({ endsAt }) => !hasPassed(endsAt));
  const [terms = '', ...otherTerms] = new Set(slots.map(termsOf));

  const menu = {
    'Print schedule': () => print(<PrintedSchedule day={day} slots={slots} students={students} />),
    ...(coming.length > 0 && { 'Remove day': () => withdraw({ slots: coming, what: title }) }),
  };
  const action = (
    <Stack direction="row" spacing={0.5} sx={{ alignItems: 'center' }}>
      {booked.length > 0 && (
        <Button
          size="small"
          variant="outlined"
          startIcon={<PrintOutlined />}
          onClick={() => setPrinting(true)}
        >
          Meeting Packets
        </Button>
      )}
      <RowMenu label={`Actions for ${title}`} actions={menu} />
    </Stack>
  );
  const subtitle = (
    <>
      {booked.length} of {slots.length} booked
      {otherTerms.length === 0 && <Place text={` · ${terms}`} />}
      <InterpreterCount languages={booked.flatMap(({ booking }) => booking.interpreter ?? [])} />
    </>
  );
  return (
    <SectionCard flush title={title} subtitle={subtitle} action={action}>
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {slots.map((slot) => (
          <SlotRow
            key={slot.id}
            slot={slot}
            students={students}
            terms={otherTerms.length > 0 ? termsOf(slot) : undefined}
            onBook={() => setBooking(slot)}
            withdraw={withdraw}
          />
        ))}
      </Box>
      {booking && (
        <BookForFamilyDialog slot={booking} allSlots={allSlots} onClose={() => setBooking(null)} />
      )}
      {isPrinting && <DayPacketsDialog slots={booked} onClose={() => setPrinting(false)} />}
    </SectionCard>
  );
}

/** `languages` has one for each conference that needs an interpreter. */
function InterpreterCount({ languages }: { languages: string[] }) {
  if (languages.length === 0) return null;
  const which = [...new Set(languages)].join(', ');
  const label = `Interpreter wanted at ${plural(languages.length, 'conference')}: ${which}`;
  return (
    <Box sx={{ mt: 0.75 }}>
      <StatusChip wraps tone="warning" label={label} />
    </Box>
  );
}
