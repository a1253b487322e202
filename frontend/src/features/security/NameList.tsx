// The staff whom a new rule affects in one way. With none, it is left out.
import { Box, Typography } from '@mui/material';
import { useShortList } from '@/ui/useShortList';
import type { StaffMember } from './api';

const AT_FIRST = 5;
const LIST = { m: 0, mt: 0.5, pl: 2.5, typography: 'body2', overflowWrap: 'anywhere' };

interface NameListProps {
  heading: string;
  /** What happens to them. */
  text: string;
  staff: StaffMember[];
}

export function NameList({ heading, text, staff }: NameListProps) {
  const { shown, more } = useShortList(staff, AT_FIRST);
  if (staff.length === 0) return null;
  return (
    <div>
      <Typography variant="subtitle2" component="h3">
        {heading} ({staff.length})
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {text}
      </Typography>
      <Box component="ul" aria-label={heading} sx={LIST}>
        {shown.map(({ id, name, email }) => (
          <li key={id}>
            {name} ({email})
          </li>
        ))}
      </Box>
      {more}
    </div>
  );
}
