// Prints report cards or missing-work slips, for one class or for all.
import { rosterClasses } from '@/domain/classes/sharedRoster';
import { releasedMissing } from '@/domain/families/familyWork';
import { selectStandings } from '@/domain/gradebook/gradebook';
import type { Class } from '@/domain/records/records';
import { today } from '@/lib/dates';
import { useReadRecords } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { lazyPart } from '@/ui/lazy/lazyPart';
import { usePrint } from '@/ui/print/usePrint';

const PrintedForHome = lazyPart(() => import('./PrintedForHome'));

export function usePrintForHome(chosen?: Class) {
  const readRecords = useReadRecords();
  const print = usePrint();
  const notify = useNotify();

  function standings() {
    const records = readRecords();
    const classes = chosen && rosterClasses(records, chosen);
    return selectStandings(records).filter((each) => classes?.includes(each.class) ?? true);
  }

  function printCards() {
    const all = standings();
    if (all.length > 0) print(<PrintedForHome kind="reportCards" standings={all} />);
    else notify({ message: 'There are no students to print for.', severity: 'info' });
  }

  function printSlips() {
    const owing = standings().filter((each) => releasedMissing(each, today()).length > 0);
    if (owing.length > 0) print(<PrintedForHome kind="missingSlips" standings={owing} />);
    else notify({ message: 'No released work is marked missing.', severity: 'info' });
  }

  return { printCards, printSlips };
}
