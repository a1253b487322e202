// A day's conferences on paper, for the teacher's desk.
import type { RosterStudent } from '@/domain/classes/roster';
import { bookedName, type Slot } from '@/domain/conferences/slots';
import { DAY_PATTERN, spanInWords } from '@/domain/conferences/times';
import { formatDay } from '@/lib/dates';
import TableDocument from '@/ui/print/TableDocument';

interface PrintedScheduleProps {
  day: string;
  slots: Slot[];
  students: RosterStudent[];
}

export function PrintedSchedule({ day, slots, students }: PrintedScheduleProps) {
  const columns = ['Time', 'Student', 'Guardian', 'Interpreter wanted', 'Place'];
  const rows = slots.map((slot) => {
    const { booking, location } = slot;
    if (!booking) return [spanInWords(slot), 'Free', '', '', location];
    const student = bookedName(students, { ...slot, booking });
    return [spanInWords(slot), student, booking.guardianName, booking.interpreter, location];
  });
  const title = `Conferences: ${formatDay(day, DAY_PATTERN)}`;
  return <TableDocument title={title} table={{ columns, rows }} />;
}
