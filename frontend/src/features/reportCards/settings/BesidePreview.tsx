// Sets the settings beside their sample card, which stays in view. A narrow screen stacks them.
import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const COLUMNS = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) minmax(0, 3fr)' },
};

/** The preview may be taller than the window. It then scrolls by itself. */
const IN_VIEW = {
  position: { lg: 'sticky' },
  top: '5rem',
  maxHeight: { lg: 'calc(100vh - 6rem)' },
  overflowY: { lg: 'auto' },
};

export function BesidePreview({ preview, children }: { preview: ReactNode; children: ReactNode }) {
  return (
    <Box sx={COLUMNS}>
      {children}
      <Box tabIndex={0} role="group" aria-label="Preview" sx={IN_VIEW}>
        {preview}
      </Box>
    </Box>
  );
}
