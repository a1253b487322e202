// What a teacher should know before she takes a roll: that it is not today's, or is not expected.
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { standingRoll } from '@/domain/attendance/standingRoll';
import type { Class } from '@/domain/records/records';
import { today } from '@/lib/dates';
import { useAllRecords } from '@/sync/hooks';
import { takingAddress } from '../addresses';
import { dayInWords } from './dayInWords';

interface DayNotesProps {
  inClass: Class;
  date: string;
  isExpected: boolean;
  onToday: () => void;
}

export function DayNotes({ inClass, date, isExpected, onToday }: DayNotesProps) {
  const records = useAllRecords();
  const standing = standingRoll(records, inClass, date, 0);
  const toToday = (
    <Button size="small" color="inherit" onClick={onToday}>
      Today
    </Button>
  );
  return (
    <>
      {date < today() && (
        <Alert severity="info" role="note" action={toToday}>
          This is {dayInWords(date)}.
        </Alert>
      )}
      {!isExpected && (
        <Alert severity="info" role="note">
          {inClass.name} has no meeting on this day. If it met, you can take attendance anyway.
        </Alert>
      )}
      {standing && standing.classId !== inClass.id && (
        <Alert
          severity="success"
          role="note"
          action={
            <Button size="small" color="inherit" component={Link} to={takingAddress(standing)}>
              Open
            </Button>
          }
        >
          This day’s attendance was taken in {records.class[standing.classId]?.name}, which has the
          same students.
        </Alert>
      )}
    </>
  );
}
