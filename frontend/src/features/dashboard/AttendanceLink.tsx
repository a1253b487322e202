// Leads to a meeting's attendance, and says how it stands.
import { useEffect, useState } from 'react';
import { standingRoll } from '@/domain/attendance/standingRoll';
import type { Class } from '@/domain/records/records';
import { afterOpening } from '@/lib/idle';
import { useAllRecords } from '@/sync/hooks';
import { LinkButton } from '@/ui/plain/Button';
import type * as Outcome from './RollOutcome';

let arrived: typeof Outcome | undefined;

interface AttendanceLinkProps {
  inClass: Class;
  date: string;
  place?: number;
}

export function AttendanceLink({ inClass, date, place = 0 }: AttendanceLinkProps) {
  const taken = standingRoll(useAllRecords(), inClass, date, place);
  const [later, setLater] = useState(arrived);
  useEffect(() => {
    async function load() {
      // If it cannot be fetched, the link still says whether attendance is taken.
      arrived = await import('./RollOutcome').catch(() => undefined);
      setLater(arrived);
    }
    if (!taken) return afterOpening(() => void load());
    void load();
  }, [taken]);

  const roll = taken ?? { classId: inClass.id, date, meeting: place };
  const words = taken ? 'Taken' : 'Take Attendance';
  return (
    <div>
      <LinkButton
        size="small"
        variant={taken ? undefined : 'outlined'}
        to={`/attendance?class=${roll.classId}&date=${date}&meeting=${roll.meeting}&from=dashboard`}
        aria-description={inClass.name}
      >
        {later ? <later.RollOutcome roll={roll}>{words}</later.RollOutcome> : words}
      </LinkButton>
    </div>
  );
}
