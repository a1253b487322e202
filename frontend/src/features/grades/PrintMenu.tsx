// The table of grades, report cards and missing-work slips for the class shown, or for all.
import type { Class } from '@/domain/records/records';
import type { Term } from '@/domain/schedule/calendar';
import type { Table } from '@/lib/table';
import { useNotify } from '@/ui/feedback/useNotify';
import { lazyPart } from '@/ui/lazy/lazyPart';
import { MenuButton } from '@/ui/MenuButton';
import { usePrint } from '@/ui/print/usePrint';
import { usePrintForHome } from '@/widgets/grades/usePrintForHome';

const TableDocument = lazyPart(() => import('@/ui/print/TableDocument'));

interface PrintMenuProps {
  chosen?: Class;
  term: Term | null;
  getTable: () => Table;
}

export function PrintMenu({ chosen, term, getTable }: PrintMenuProps) {
  const print = usePrint();
  const notify = useNotify();
  const { printCards, printSlips, cardsDialog } = usePrintForHome(chosen, term);

  function printTable() {
    const table = getTable();
    const title = `${term ? `${term.name} grades` : 'Grades'}: ${chosen?.name ?? 'all classes'}`;
    if (table.rows.length > 0) print(<TableDocument title={title} table={table} />);
    else notify({ message: 'There are no students to print for.', severity: 'info' });
  }

  return (
    <>
      <MenuButton
        label="Print"
        actions={{
          'Current grades': printTable,
          'Report cards': printCards,
          'Missing-work slips': printSlips,
        }}
      />
      {cardsDialog}
    </>
  );
}
