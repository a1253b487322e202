// The columns of figures that the report's tables share on the screen.
import { formatRate } from '@/domain/attendance/rules';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import type { Column } from '@/ui/DataTable';
import { recordedTitle, type Basis, type Tally } from './tables';

const WIDE = { align: 'right', wideOnly: true } as const;

export function tallyColumns<Row>(counted: string, of: (row: Row) => Tally): Column<Row>[] {
  const count = (field: Exclude<keyof Tally, 'rate'>) => (row: Row) =>
    of(row)[field].toLocaleString('en-US');
  return [
    { ...WIDE, title: counted, cell: count('recorded') },
    { ...WIDE, title: 'Absent', cell: count('absent') },
    { ...WIDE, title: 'Of those, excused', cell: count('excused') },
    { ...WIDE, title: 'Tardy', cell: count('tardy') },
    { title: 'Attendance', align: 'right', cell: (row) => formatRate(of(row).rate) },
  ];
}

export function groupColumns<Row extends { totals: Schemas['GroupAttendance'] }>(
  basis: Basis,
): Column<Row>[] {
  return [
    { ...WIDE, title: 'Students', cell: ({ totals }) => totals.students },
    ...tallyColumns(recordedTitle(basis), ({ totals }: Row) => totals),
    { title: 'Chronically absent', align: 'right', cell: ({ totals }) => totals.chronic },
  ];
}

/** Stands in for the columns that a phone leaves out. */
export function PhoneTally({ tally: { recorded, absent, excused, tardy } }: { tally: Tally }) {
  return (
    <Caption narrowOnly>
      {absent} of {recorded} absent ({excused} excused) · {tardy} tardy
    </Caption>
  );
}
