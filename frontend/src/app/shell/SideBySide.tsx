// Versions of one record, next to each other.
import { Box, Typography } from '@mui/material';
import { describeEdit } from '@/domain/records/describeEdit';
import type { Edit } from '@/domain/records/edits';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';

export interface Side {
  heading: string;
  edit: Edit;
}

export function SideBySide({ sides }: { sides: Side[] }) {
  const records = useAllRecords();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', columnGap: 2, rowGap: 1, my: 1 }}>
      {sides.map(({ heading, edit }) => (
        <Box key={heading} role="group" aria-label={heading} sx={{ flex: '1 1 7rem', minWidth: 0 }}>
          <Caption>{heading}</Caption>
          <Typography variant="body2" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
            {describeEdit(records, edit, sides[0]?.edit)}
          </Typography>
        </Box>
      ))}
    </Box>
  );
}
