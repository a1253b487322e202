// Prints report cards or missing-work slips, for one class or for all.
import { rosterClasses } from '@/domain/classes/sharedRoster';
import { releasedMissing } from '@/domain/families/familyWork';
import { selectStandings } from '@/domain/gradebook/gradebook';
import type { Class } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import { useReadRecords } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { usePrintOwnCards } from '../reportCards/usePrintOwnCards';
import { usePrintMissingSlips } from './usePrintMissingSlips';

/** Render `cardsDialog`. `term` is the one on screen. */
export function usePrintForHome(chosen?: Class, term?: Term | null) {
  const readRecords = useReadRecords();
  const printMissing = usePrintMissingSlips();
  const notify = useNotify();
  const own = usePrintOwnCards();

  function standings() {
    const records = readRecords();
    const classes = chosen && rosterClasses(records, chosen);
    return selectStandings(records).filter((each) => classes?.includes(each.class) ?? true);
  }

  function printSlips() {
    const owing = standings().filter((each) => releasedMissing(each, today()).length > 0);
    if (owing.length > 0) printMissing(owing);
    else notify({ message: 'No released work is marked missing.', severity: 'info' });
  }

  const printCards = () => own.printCards({ standings: standings(), term });
  return { printCards, printSlips, cardsDialog: own.cardsDialog };
}
