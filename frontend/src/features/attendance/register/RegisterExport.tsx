// Exports a register as CSV or a workbook, or prints it.
import { Box, Typography } from '@mui/material';
import type { Register } from '@/domain/attendance/register';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { TableExportMenu } from '@/ui/TableExportMenu';
import { paperGridsOf, paperTotalsOf, spreadsheetOf } from './registerTables';

/** A month's columns fit across a sheet only when they are narrower than a usual table's. */
const NARROW_COLUMNS = {
  '&& th, && td': { minWidth: '0 !important', p: '2pt', fontSize: '8pt', whiteSpace: 'pre' },
  '&& tr > :first-child': { whiteSpace: 'normal', overflowWrap: 'normal' },
  '&& tr > :not(:first-child)': { textAlign: 'center' },
};

interface RegisterExportProps {
  register: Register;
  /** The class and the month. */
  title: string;
  filename: string;
  legend: string;
}

export function RegisterExport(props: RegisterExportProps) {
  return (
    <TableExportMenu
      label="Export"
      filename={props.filename}
      sheet="Attendance"
      getTable={() => spreadsheetOf(props.register)}
      getDocument={() => <RegisterDocument {...props} />}
    />
  );
}

function RegisterDocument({ register, title, legend }: RegisterExportProps) {
  return (
    <PrintDocument title="Attendance Register" subtitle={title} footer={legend}>
      <Box sx={NARROW_COLUMNS}>
        {paperGridsOf(register).map((table) => (
          <PrintTable key={table.columns.join()} table={table} />
        ))}
        <Typography variant="h4" component="h2">
          Days in this class
        </Typography>
        <PrintTable table={paperTotalsOf(register)} />
      </Box>
    </PrintDocument>
  );
}
