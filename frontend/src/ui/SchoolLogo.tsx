// The school's logo, or nothing if it has none or the picture cannot be had.
import { Box, type SxProps } from '@mui/material';
import { useState } from 'react';
import { t } from '@/lib/words';
import { logoAddress } from './logoAddress';

interface SchoolLogoProps {
  height: number;
  address?: string | null;
  /** On paper it needs no white plate. */
  isOnPaper?: boolean;
  sx?: SxProps;
}

/** Logos are drawn for white paper, so dark lettering would vanish in the dark theme. */
const PLATE = { boxSizing: 'content-box', p: 1, borderRadius: '10px', bgcolor: '#fff' };

export function SchoolLogo({ height, address = logoAddress(), isOnPaper, sx }: SchoolLogoProps) {
  const [failed, setFailed] = useState<string | null>(null);
  if (!address || address === failed) return null;
  return (
    <Box sx={sx}>
      <Box
        component="img"
        src={address}
        // A picture that is still missing at print time would print its text.
        alt={isOnPaper ? '' : t('School logo')}
        onError={() => setFailed(address)}
        sx={[
          { height, maxWidth: height * 3, objectFit: 'contain', verticalAlign: 'top' },
          !isOnPaper && PLATE,
        ]}
      />
    </Box>
  );
}
