// One student's levels in one class, on paper, under the key to their scale.
import { Typography } from '@mui/material';
import { keyLines, levelsTable, type StandardResult } from '@/domain/standards/levelLists';
import { PrintTable } from '@/ui/print/PrintTable';

/** The strand, the standard and the level. A table without strands takes the last two. */
const WIDTHS = ['22%', 'auto', '22%'];

export function PrintedLevels({ results }: { results: StandardResult[] }) {
  if (results.length === 0) return <Typography variant="body2">No levels yet.</Typography>;
  const table = levelsTable(results);
  return (
    <>
      {keyLines(results).map((line) => (
        <Typography key={line} variant="caption" component="p" sx={{ breakAfter: 'avoid' }}>
          {line}
        </Typography>
      ))}
      <PrintTable table={table} widths={WIDTHS.slice(-table.columns.length)} />
    </>
  );
}
