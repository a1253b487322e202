// A student's days at school, and under them her days in each class.
import { Box } from '@mui/material';
import { formatRate } from '@/domain/attendance/rules';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { StatusChip } from '@/ui/StatusChip';

type Row = Schemas['ClassAttendance'];

const COLUMNS: Column<Row>[] = [
  {
    title: 'Days',
    cell: ({ name, totals }) => (
      <>
        {name} {totals.chronic && <StatusChip label="Chronic absence" tone="error" />}
        <Caption narrowOnly>
          {totals.recorded} recorded, {totals.excused} excused
        </Caption>
      </>
    ),
  },
  { title: 'Recorded', align: 'right', wideOnly: true, cell: ({ totals }) => totals.recorded },
  { title: 'Absent', align: 'right', cell: ({ totals }) => totals.absent },
  {
    title: 'Of those, excused',
    align: 'right',
    wideOnly: true,
    cell: ({ totals }) => totals.excused,
  },
  { title: 'Tardy', align: 'right', cell: ({ totals }) => totals.tardy },
  {
    title: 'Rate',
    align: 'right',
    cell: ({ totals }) => formatRate(totals.rate),
  },
];

interface TotalsTableProps {
  label: string;
  attendance: Schemas['StudentAttendance'];
}

export function TotalsTable({ label, attendance: { totals, classes } }: TotalsTableProps) {
  const rows = [
    { id: 'school', name: 'At school', totals },
    ...classes.map((each) => ({ ...each, name: `In ${each.name}` })),
  ];
  return (
    <Box sx={{ '&& tr > :first-of-type:is(th)': { pl: 0 }, '&& tr > :last-child': { pr: 0 } }}>
      <DataTable label={label} columns={COLUMNS} rows={rows} rowKey={({ id }) => id} />
    </Box>
  );
}
