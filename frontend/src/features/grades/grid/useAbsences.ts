// Each student's absences from a class. The grid opens without the rules of attendance, and fetches
// them only for a teacher who has some.
import { useEffect, useMemo, useState } from 'react';
import type { Records } from '@/domain/records/records';
import { useRecords } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { useAttendanceSettings } from '@/widgets/attendance/useAttendanceSettings';

const NOT_LOADED = 'Absences could not be shown in the grid. Reload when you are back online.';

const importRules = () => import('@/domain/attendance/absences');
let arrived: Awaited<ReturnType<typeof importRules>> | undefined;

function hasAttendance({ rollCall, officeMark }: Records): boolean {
  return [rollCall, officeMark].some((table) => Object.keys(table).length > 0);
}

/** By student. It stays the same while scores are typed, so that no other row is drawn again. */
export function useAbsences(classId: string, archive?: Records) {
  const notify = useNotify();
  const settings = useAttendanceSettings();
  const [rules, setRules] = useState(arrived);
  const needsRules = useRecords((records) => !rules && hasAttendance(archive ?? records));
  const records = useRecords((all) => archive ?? rules?.selectForAttendance(all));

  useEffect(() => {
    if (!needsRules) return;
    importRules().then(
      (loaded) => {
        arrived = loaded;
        setRules(loaded);
      },
      () => notify({ message: NOT_LOADED, severity: 'error' }),
    );
  }, [needsRules, notify]);

  return useMemo(
    () => records && rules?.absencesInClass(records, classId, settings),
    [rules, records, classId, settings],
  );
}
