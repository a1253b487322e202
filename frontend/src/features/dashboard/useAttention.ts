// The lists of Needs Attention. Plans and check-ins are in them only while the teacher has asked.
import { useEffect, useMemo, useState } from 'react';
import { useDispatch } from 'react-redux';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { attentionLists, discreetlyFlagged, type Flagged } from '@/domain/attention/list';
import { afterOpening } from '@/lib/idle';
import { useAllRecords, useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';

async function importRules() {
  const [{ withAttendance }, { withConfidential }, { readAttendanceSettings }] = await Promise.all([
    import('@/domain/attention/attendance'),
    import('@/domain/attention/confidential'),
    import('@/widgets/attendance/useAttendanceSettings'),
  ]);
  return { withAttendance, withConfidential, readAttendanceSettings };
}
let arrived: Awaited<ReturnType<typeof importRules>> | undefined;

/** The first screen opens without these rules. They follow it, or come at once when asked for. */
function useLaterRules(isAsked: boolean) {
  const notify = useNotify();
  const [rules, setRules] = useState(arrived);

  useEffect(() => {
    async function load() {
      try {
        arrived = await importRules();
        setRules(arrived);
      } catch {
        const message = 'Plans and check-ins could not be loaded. Reload when you are back online.';
        if (isAsked) notify({ message, severity: 'error' });
      }
    }
    if (!isAsked) return afterOpening(() => void load());
    void load();
  }, [isAsked, notify]);
  return rules;
}

const countReasons = (list: Flagged[]) => list.flatMap(({ reasons }) => reasons).length;

/** `withheld` counts the concerns that asking would add. */
export function useAttention(today: string, isAsked: boolean) {
  const records = useAllRecords();
  const rules = useLaterRules(isAsked);
  const dispatch = useDispatch();
  const { isDemo } = useClient();
  const [settings, setSettings] = useState<AttendanceSettings>();
  useEffect(
    () => rules?.readAttendanceSettings(dispatch, isDemo, setSettings),
    [rules, dispatch, isDemo],
  );
  const atFirst = useMemo(() => discreetlyFlagged(records, today), [records, today]);

  return useMemo(() => {
    const flagged =
      rules && settings ? rules.withAttendance(records, today, settings, atFirst) : atFirst;
    const discreet = attentionLists(records, today, flagged);
    const whole = rules
      ? attentionLists(records, today, rules.withConfidential(records, today, flagged))
      : discreet;
    const lists = isAsked ? whole : discreet;
    return { ...lists, withheld: countReasons(whole.needs) - countReasons(lists.needs) };
  }, [atFirst, isAsked, records, rules, settings, today]);
}
