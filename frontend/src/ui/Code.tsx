// An option or a command for the server, set apart from the sentence around it.
import { Box } from '@mui/material';

const STYLE = { fontFamily: 'monospace', fontSize: '0.9em', overflowWrap: 'anywhere' };

export function Code({ children }: { children: string }) {
  return (
    <Box component="code" sx={STYLE}>
      {children}
    </Box>
  );
}
