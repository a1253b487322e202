// The term that the reader chose, which is kept in the URL.
import { useUrlParam } from '@/ui/useUrlParam';

/** Its name, or the empty string while each class shows its present term. */
export function useChosenTerm() {
  return useUrlParam('term');
}
