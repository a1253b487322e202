// Leads to a meeting's attendance, and says how it turned out once it is taken.
import { useEffect, useState } from 'react';
import { standingRoll } from '@/domain/attendance/standingRoll';
import type { Class } from '@/domain/records/records';
import { useAllRecords } from '@/sync/hooks';
import { LinkButton } from '@/ui/plain/Button';

const importTally = () => import('@/domain/attendance/tally');

interface AttendanceLinkProps {
  inClass: Class;
  date: string;
  place?: number;
}

export function AttendanceLink({ inClass, date, place = 0 }: AttendanceLinkProps) {
  const records = useAllRecords();
  const roll = standingRoll(records, inClass, date, place);
  const [rules, setRules] = useState<Awaited<ReturnType<typeof importTally>>>();
  useEffect(() => {
    // If the count cannot be fetched, the link still says that attendance is taken.
    if (roll) importTally().then(setRules, () => undefined);
  }, [roll]);

  const { classId, meeting } = roll ?? { classId: inClass.id, meeting: place };
  const taken = roll && ['Taken', rules?.tallyOf(records, roll)].filter(Boolean).join(': ');
  return (
    <div>
      <LinkButton
        size="small"
        variant={roll ? undefined : 'outlined'}
        to={`/attendance?class=${classId}&date=${date}&meeting=${meeting}&from=dashboard`}
        aria-description={inClass.name}
      >
        {taken ?? 'Take Attendance'}
      </LinkButton>
    </div>
  );
}
