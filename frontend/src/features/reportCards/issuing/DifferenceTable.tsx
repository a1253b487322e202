// An issued card's values beside those that a correction would give it.
import { Box } from '@mui/material';
import type { Difference } from '@/domain/reportCards/differences';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';

const COLUMNS: Column<Difference>[] = [
  {
    title: 'What differs',
    cell: ({ part, what }) => (
      <>
        {part}
        <Caption>{what}</Caption>
      </>
    ),
  },
  { title: 'As issued', cell: ({ before }) => before ?? <Caption>Nothing</Caption> },
  { title: 'Now', cell: ({ after }) => after ?? <Caption>Nothing</Caption> },
];

const FRAME = {
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  overflow: 'hidden',
  '& table': { tableLayout: 'fixed' },
  '& td': { overflowWrap: 'anywhere', whiteSpace: 'pre-line' },
};

export function DifferenceTable({ differences }: { differences: Difference[] }) {
  if (differences.length === 0) return null;
  return (
    <Box sx={FRAME}>
      <DataTable
        label="Old and new values"
        columns={COLUMNS}
        rows={differences}
        rowKey={(row) => String(differences.indexOf(row))}
      />
    </Box>
  );
}
