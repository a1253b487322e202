// Saves a table as CSV or for Excel, or prints it under a heading that says what it covers.
import { Box } from '@mui/material';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';
import type { Table } from '@/lib/table';
import { toXlsx } from '@/lib/xlsx';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { MenuButton } from '@/ui/MenuButton';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { usePrint } from '@/ui/print/usePrint';

const COMPACT = {
  '&& :is(th, td)': { px: '4pt', py: '2pt', fontSize: '9pt', overflowWrap: 'normal' },
};

interface ExportMenuProps {
  title: string;
  /** The days and filters, in words. */
  covered: string;
  filename: string;
  /** The name of the workbook's sheet. */
  sheet: string;
  /** Paper has room for fewer columns than a file. */
  getTable: (format: 'file' | 'paper') => Table;
}

export function ExportMenu({ title, covered, filename, sheet, getTable }: ExportMenuProps) {
  const attempt = useAttempt();
  const print = usePrint();

  async function saveWorkbook() {
    downloadFile(filename, await toXlsx(getTable('file'), sheet), 'xlsx');
  }

  function printTable() {
    print(
      <PrintDocument title={title} subtitle={covered} footer={`${title} · ${covered}`}>
        <Box sx={COMPACT}>
          <PrintTable table={getTable('paper')} />
        </Box>
      </PrintDocument>,
    );
  }

  return (
    <MenuButton
      label="Export or print"
      actions={{
        'Export as CSV': () => downloadFile(filename, toCsv(getTable('file'))),
        'Export for Excel': () => attempt({ run: saveWorkbook }),
        Print: printTable,
      }}
    />
  );
}
