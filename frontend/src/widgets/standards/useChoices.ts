// What the pickers of standards offer for the typed words.
import { useMemo } from 'react';
import { matchesStandard, ownChoices } from '@/domain/standards/choices';
import { useAllRecords } from '@/sync/hooks';

export function useChoices(classId: string | undefined, typed: string) {
  const records = useAllRecords();
  const own = useMemo(() => ownChoices(records, classId), [records, classId]);
  return { choices: own.filter(({ standard }) => matchesStandard(typed, standard)) };
}
