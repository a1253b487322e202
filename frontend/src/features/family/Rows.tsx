// A list whose rows have a title, lines of detail and a figure at the end.
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Caption } from '@/ui/Caption';

const ROW = { listStyle: 'none', py: 1.25, borderTop: 1, borderColor: 'divider' };

export function Rows({ empty, children }: { empty?: string; children: ReactNode[] }) {
  if (children.length === 0) {
    return (
      <Typography variant="body2" color="textSecondary">
        {empty}
      </Typography>
    );
  }
  return (
    <Box component="ul" sx={{ m: 0, mb: -1.25, p: 0 }}>
      {children}
    </Box>
  );
}

interface RowProps {
  title: ReactNode;
  detail: string;
  /** A teacher's own words. */
  text?: string | null;
  end?: ReactNode;
  /** Runs under all the rest, across the row. */
  children?: ReactNode;
}

export function Row({ title, detail, text, end, children }: RowProps) {
  return (
    <Box component="li" sx={ROW}>
      <Box sx={{ display: 'flex', gap: 1.5 }}>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
          <Typography variant="subtitle2" component="div">
            <span dir="auto">{title}</span>
          </Typography>
          <Caption>{detail}</Caption>
          {text && (
            <Typography variant="body2" sx={{ mt: 0.5 }}>
              <span dir="auto">{text}</span>
            </Typography>
          )}
        </Box>
        {end && <Box sx={{ flex: 'none', typography: 'subtitle2' }}>{end}</Box>}
      </Box>
      {children}
    </Box>
  );
}
