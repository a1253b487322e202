// Each student's absences from a class. The grid opens without the rules of attendance, and fetches
// them only for a teacher who has some.
import { useEffect, useMemo, useState } from 'react';
import { useDispatch } from 'react-redux';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import type { Records } from '@/domain/records/records';
import { useClient, useRecords } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';

const NOT_LOADED = 'Absences could not be shown in the grid. Reload when you are back online.';

async function importRules() {
  const [{ absencesInClass, selectForAttendance }, { readAttendanceSettings }] = await Promise.all([
    import('@/domain/attendance/absences'),
    import('@/widgets/attendance/useAttendanceSettings'),
  ]);
  return { absencesInClass, selectForAttendance, readAttendanceSettings };
}
let arrived: Awaited<ReturnType<typeof importRules>> | undefined;

function hasAttendance({ rollCall, officeMark }: Records): boolean {
  return [rollCall, officeMark].some((table) => Object.keys(table).length > 0);
}

/** By student. It stays the same while scores are typed, so that no other row is drawn again. */
export function useAbsences(classId: string, archive?: Records) {
  const notify = useNotify();
  const [rules, setRules] = useState(arrived);
  const dispatch = useDispatch();
  const { isDemo } = useClient();
  const [settings, setSettings] = useState<AttendanceSettings>();
  useEffect(
    () => rules?.readAttendanceSettings(dispatch, isDemo, setSettings),
    [rules, dispatch, isDemo],
  );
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
    () => records && settings && rules?.absencesInClass(records, classId, settings),
    [rules, records, classId, settings],
  );
}
