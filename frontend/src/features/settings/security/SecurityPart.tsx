// One subject of the Sign-in and Security card.
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 };

interface SecurityPartProps {
  title: string;
  status?: ReactNode;
  about: ReactNode;
  children?: ReactNode;
}

export function SecurityPart({ title, status, about, children }: SecurityPartProps) {
  return (
    <Stack useFlexGap spacing={1}>
      <Box sx={ROW}>
        <Typography variant="subtitle2" component="h3">
          {title}
        </Typography>
        {status}
      </Box>
      <Typography variant="body2" sx={{ color: 'text.secondary', overflowWrap: 'anywhere' }}>
        {about}
      </Typography>
      {children}
    </Stack>
  );
}

export function ButtonRow({ children }: { children: ReactNode }) {
  return <Box sx={ROW}>{children}</Box>;
}
