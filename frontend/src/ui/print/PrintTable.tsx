// A table for paper: its head repeats on each page and a row stays in one piece.
import { styled } from '@mui/material/styles';
import type { Cell, Table } from '@/lib/table';

const PaperTable = styled('table')({
  width: '100%',
  marginBottom: '12pt',
  borderCollapse: 'collapse',
  fontSize: '9.5pt',
  '& tr, & tbody[data-group]': { breakInside: 'avoid' },
  '& tbody[data-group] tr:last-of-type td': { borderBottom: '1pt solid #000' },
  '& th, & td': { padding: '4pt 6pt', textAlign: 'start', verticalAlign: 'top' },
  '& th': { borderBottom: '1pt solid #000', fontWeight: 650 },
  '& td': { minWidth: '36pt', borderBottom: '0.5pt solid #bbb', whiteSpace: 'pre-wrap' },
  // Breaking inside words is untidy, but better than columns running off the sheet.
  overflowWrap: 'anywhere',
});

/** About three fifths of a sheet's width, in characters. */
const RESERVED_WIDTH = 55;
/** Up to this many columns, there is room to keep text as short as a date on one line. */
const FEW_COLUMNS = 6;
const DATE_LENGTH = 'Dec 31, 2026'.length;

/**
 * A column's minimum width, so that long text in one column cannot force the short ones to wrap.
 */
function leastWidth({ columns, rows }: Table, column: number): string {
  const longest = rows
    .flatMap((cells) => String(cells[column] ?? '').split('\n'))
    .reduce((most, line) => Math.max(most, line.length), 0);
  const staysWhole = columns.length <= FEW_COLUMNS && longest <= DATE_LENGTH;
  const most = staysWhole ? Infinity : RESERVED_WIDTH / columns.length;
  return `${Math.min(longest + 2, most)}ch`;
}

function groupsOf(rows: Cell[][]): Cell[][][] {
  const groups: Cell[][][] = [];
  for (const cells of rows) {
    const last = groups.at(-1);
    if (last && cells[0] === null) last.push(cells);
    else groups.push([cells]);
  }
  return groups;
}

interface PrintTableProps {
  table: Table;
  /** A row whose first cell is null then belongs to the row above, and stays on its page. */
  isGrouped?: boolean;
  /** Of each column. Without them the text decides. */
  widths?: string[];
}

export function PrintTable({ table, isGrouped, widths }: PrintTableProps) {
  const groups = isGrouped ? groupsOf(table.rows) : [table.rows];
  return (
    <PaperTable>
      <thead>
        <tr>
          {table.columns.map((heading, column) => (
            <th
              key={column}
              scope="col"
              style={{ width: widths?.[column], minWidth: leastWidth(table, column) }}
            >
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      {groups.map((rows, place) => (
        <tbody key={place} data-group={isGrouped}>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </PaperTable>
  );
}
