// Writes a workbook. Text is stored as text, so it never runs as a formula and IDs keep their zeros.
import type { Table } from './table';

const NAME_WIDTH = 26;
const COLUMN_WIDTH = 16;

export async function toXlsx({ columns, rows }: Table, sheet: string): Promise<Blob> {
  const { default: writeXlsxFile } = await import('write-excel-file/universal');
  const headings = columns.map((value) => ({ value, fontWeight: 'bold' as const, wrap: true }));
  return writeXlsxFile([headings, ...rows], {
    sheet,
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
    columns: columns.map((_, place) => ({ width: place === 0 ? NAME_WIDTH : COLUMN_WIDTH })),
  }).toBlob();
}
