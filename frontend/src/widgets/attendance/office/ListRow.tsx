// One item of an attendance list: a heading with its chips, details under it, and buttons.
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

interface ListRowProps {
  title: ReactNode;
  chips?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

const ROW = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'center',
  columnGap: 1,
  py: 1,
  borderTop: 1,
  borderColor: 'divider',
  typography: 'body2',
  overflowWrap: 'anywhere',
};
const HEADING = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '2px 8px' };

export function RowList({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Box component="ul" aria-label={label} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {children}
    </Box>
  );
}

export function ListRow({ title, chips, actions, children }: ListRowProps) {
  return (
    <Box component="li" sx={ROW}>
      <Box sx={HEADING}>
        <Box sx={{ fontWeight: 600 }}>{title}</Box>
        {chips}
      </Box>
      <div>{actions}</div>
      <Box sx={{ gridColumn: '1 / -1' }}>{children}</Box>
    </Box>
  );
}
