// A card's old values beside the new ones.
import { Box } from '@mui/material';
import type { Difference } from '@/domain/reportCards/differences';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';

type Titles = [before: string, after: string];

const columnsOf = (titles: Titles): Column<Difference>[] => [
  {
    title: 'What differs',
    cell: ({ part, what }) => (
      <>
        {part}
        <Caption>{what}</Caption>
      </>
    ),
  },
  { title: titles[0], cell: ({ before }) => before ?? <Caption>Nothing</Caption> },
  { title: titles[1], cell: ({ after }) => after ?? <Caption>Nothing</Caption> },
];

const FRAME = {
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  overflow: 'hidden',
  '& table': { tableLayout: 'fixed' },
  '& td': { overflowWrap: 'anywhere', whiteSpace: 'pre-line' },
};

interface DifferenceTableProps {
  differences: Difference[];
  label?: string;
  titles?: Titles;
}

export function DifferenceTable(props: DifferenceTableProps) {
  const { differences, label = 'Old and new values', titles = ['As issued', 'Now'] } = props;
  if (differences.length === 0) return null;
  return (
    <Box sx={FRAME}>
      <DataTable
        label={label}
        columns={columnsOf(titles)}
        rows={differences}
        rowKey={(row) => String(differences.indexOf(row))}
      />
    </Box>
  );
}
