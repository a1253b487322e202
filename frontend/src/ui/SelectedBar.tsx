// Stays in view while rows of a list are checked, with what can be done to them.
import { Button, GlobalStyles, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { MOBILE_BAR_SPACE } from './mobileBar';

const BAR = {
  position: 'sticky',
  bottom: { xs: `calc(${MOBILE_BAR_SPACE} + 8px)`, lg: 16 },
  // Drawn under the list, where it moves no row. The keyboard finds it above, near 'Select all'.
  order: 1,
  zIndex: 2,
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  px: 2,
  py: 1,
  border: 1,
  borderColor: 'primary.main',
  boxShadow: '0 8px 24px -4px var(--floating-shadow)',
};

/** So that the bar never covers the row which the keyboard has reached. */
const ROOM_FOR_BAR = { html: { scrollPaddingBottom: '9rem' } };

interface SelectedBarProps {
  label: string;
  count: number;
  onClear: () => void;
  children: ReactNode;
}

/** Place it before the list, in a flex column. */
export function SelectedBar({ label, count, onClear, children }: SelectedBarProps) {
  return (
    <Paper role="region" aria-label={label} sx={BAR}>
      <GlobalStyles styles={ROOM_FOR_BAR} />
      <Typography role="status" variant="subtitle2" component="div" sx={{ flex: 1 }}>
        {count.toLocaleString('en-US')} selected
      </Typography>
      <Button onClick={onClear}>Clear</Button>
      {children}
    </Paper>
  );
}
