// The sets that the picker can open, or where to make the first one.
import { Box, Button, Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import type { StandardSet } from '@/domain/standards/outline';

/** The picker's Set menu has the rest. */
const MOST = 6;

export function SetButtons(props: { sets: StandardSet[]; onOpen: (id: string) => void }) {
  const { sets, onOpen } = props;
  // Those that classes use are the likeliest.
  const shown = sets.toSorted((a, b) => b.classCount - a.classCount).slice(0, MOST);
  if (shown.length === 0) return null;
  return (
    <div role="group" aria-label="Browse a set">
      <Typography variant="h4" component="h3">
        Browse a set
      </Typography>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
        {shown.map(({ id, title }) => (
          <Button key={id} size="small" variant="outlined" onClick={() => onOpen(id)} sx={WRAPS}>
            {title}
          </Button>
        ))}
      </Box>
    </div>
  );
}

export function NoSets() {
  return (
    <Typography variant="body2" color="textSecondary">
      There are no sets of standards yet. Paste or import yours in{' '}
      <Link component={RouterLink} to="/standards/sets">
        Standard Sets
      </Link>
      .
    </Typography>
  );
}

const WRAPS = { whiteSpace: 'normal', overflowWrap: 'anywhere', textAlign: 'left' };
