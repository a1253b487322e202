// Saves a table as CSV or for Excel, or prints a document made of it.
import type { ReactElement } from 'react';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';
import type { Table } from '@/lib/table';
import { toXlsx } from '@/lib/xlsx';
import { useAttempt } from './feedback/useAttempt';
import { MenuButton } from './MenuButton';
import { usePrint } from './print/usePrint';

interface TableExportMenuProps {
  label: string;
  filename: string;
  /** The name of the workbook's sheet. */
  sheet: string;
  getTable: () => Table;
  getDocument: () => ReactElement;
}

export function TableExportMenu(props: TableExportMenuProps) {
  const { label, filename, sheet, getTable, getDocument } = props;
  const attempt = useAttempt();
  const print = usePrint();
  const saveWorkbook = async () => downloadFile(filename, await toXlsx(getTable(), sheet), 'xlsx');
  return (
    <MenuButton
      label={label}
      actions={{
        'Export as CSV': () => downloadFile(filename, toCsv(getTable())),
        'Export for Excel': () => attempt({ run: saveWorkbook }),
        Print: () => print(getDocument()),
      }}
    />
  );
}
