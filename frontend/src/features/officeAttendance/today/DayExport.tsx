// Exports or prints the day's list, as it is filtered.
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { toCsv } from '@/lib/csv';
import { formatDay } from '@/lib/dates';
import { downloadFile } from '@/lib/download';
import type { Table } from '@/lib/table';
import { toXlsx } from '@/lib/xlsx';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { MenuButton } from '@/ui/MenuButton';
import TableDocument from '@/ui/print/TableDocument';
import { usePrint } from '@/ui/print/usePrint';
import { dayTable, type DayEntry, type DayList } from './dayList';

const FILENAME = 'attendance';

interface DayExportProps {
  list: DayList;
  found: DayEntry[];
  settings: AttendanceSettings;
}

export function DayExport({ list, found, settings }: DayExportProps) {
  const attempt = useAttempt();
  const notify = useNotify();
  const print = usePrint();

  const withTable = (use: (table: Table) => unknown) => () => {
    if (found.length > 0) attempt({ run: () => use(dayTable(found, settings)) });
    else notify({ message: 'Nobody is on this list.', severity: 'info' });
  };

  function printList({ columns, rows }: Table) {
    const total = list.students.length;
    const part = found.length < total ? ` (filtered: ${found.length} of ${total})` : '';
    const title = `Attendance for ${formatDay(list.date, 'EEEE, MMMM d, yyyy')}${part}`;
    const undated = { columns: columns.slice(1), rows: rows.map((row) => row.slice(1)) };
    print(<TableDocument title={title} table={undated} />);
  }

  return (
    <MenuButton
      label="Export List"
      actions={{
        'Export as CSV': withTable((table) => downloadFile(FILENAME, toCsv(table))),
        'Export for Excel': withTable(async (table) =>
          downloadFile(FILENAME, await toXlsx(table, list.date), 'xlsx'),
        ),
        Print: withTable(printList),
      }}
    />
  );
}
