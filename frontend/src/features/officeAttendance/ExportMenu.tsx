// Saves a table as CSV or for Excel, or prints it under a heading that says what it covers.
import { Box, type SxProps } from '@mui/material';
import type { Table } from '@/lib/table';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { TableExportMenu } from '@/ui/TableExportMenu';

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
  onPaper?: SxProps;
}

export function ExportMenu(props: ExportMenuProps) {
  const { title, covered, filename, sheet, getTable, onPaper = COMPACT } = props;
  const getDocument = () => (
    <PrintDocument title={title} subtitle={covered} footer={`${title} · ${covered}`}>
      <Box sx={onPaper}>
        <PrintTable table={getTable('paper')} />
      </Box>
    </PrintDocument>
  );
  return (
    <TableExportMenu
      label="Export or print"
      filename={filename}
      sheet={sheet}
      getTable={() => getTable('file')}
      getDocument={getDocument}
    />
  );
}
