// A standard in a list: its code in bold, its name, and a quieter line below.
import { Box, Typography } from '@mui/material';
import type { Standard } from '@/domain/standards/tags';

interface StandardTextProps {
  standard: Pick<Standard, 'code' | 'name'>;
  note?: string | null;
}

export function StandardText({ standard: { code, name }, note }: StandardTextProps) {
  return (
    <Box component="span" sx={{ display: 'block', minWidth: 0, overflowWrap: 'anywhere' }}>
      <Typography component="span" variant="body2">
        {code && <strong>{code}</strong>} {name}
      </Typography>{' '}
      {note && (
        <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
          {note}
        </Typography>
      )}
    </Box>
  );
}
