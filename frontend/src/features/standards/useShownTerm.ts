// The term that the Standards screen shows, and the class with its levels as of that term.
import { useMemo } from 'react';
import type { Class } from '@/domain/records/records';
import { levelsAtEnd, pastTerm } from '@/domain/standards/pastLevels';
import { useToday } from '@/sync/hooks';
import { useChosenTerm } from '@/widgets/grades/useChosenTerm';
import type { ShownClass } from './useShownClass';

export function useShownTerm(inClass: Class | undefined, present: ShownClass | undefined) {
  const period = useChosenTerm(inClass ? [inClass] : []);
  const { term } = period;
  const today = useToday();
  const shown = useMemo((): ShownClass | undefined => {
    const past = present && pastTerm(present.inClass, term, today);
    return past ? { ...present, past, levels: levelsAtEnd(present.levels, past) } : present;
  }, [present, term, today]);
  return { period, shown };
}
