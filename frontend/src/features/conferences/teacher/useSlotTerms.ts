// Where a slot is and whom it is for, such as 'Room 12 · All classes'.
import { classLabel } from '@/domain/classes/roster';
import type { Slot } from '@/domain/conferences/slots';
import { namesInWords } from '@/lib/list';
import { useAllRecords } from '@/sync/hooks';

export function useSlotTerms() {
  const records = useAllRecords();
  return ({ location, classIds }: Slot): string => {
    const names = classIds.flatMap((id) => records.class[id] ?? []).map(classLabel);
    const some = namesInWords(names) || 'A class that you no longer have';
    return [location, classIds.length === 0 ? 'All classes' : some].filter(Boolean).join(' · ');
  };
}
