// The term that a screen shows for these classes. The choice is in the URL.
import type { Class } from '@/domain/records/records';
import { chosenTerm } from '@/domain/schedule/chosenTerm';
import { useToday } from '@/sync/hooks';
import { useUrlParam } from '@/ui/useUrlParam';

/** `instead` is a choice that wins over the URL's, such as a dialog's own. */
export function useChosenTerm(classes: readonly Class[], instead = '') {
  const [choice, choose] = useUrlParam('term');
  return { ...chosenTerm(classes, instead || choice, useToday()), choose };
}
