// The shape of one message, with a line about it underneath.
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { tint } from '@/ui/theme/palette';

interface BubbleProps {
  isOwnSide: boolean;
  isUnsent?: boolean;
  footer: ReactNode;
  children: ReactNode;
}

export function Bubble({ isOwnSide, isUnsent, footer, children }: BubbleProps) {
  const side = isOwnSide ? 'end' : 'start';
  return (
    <Box sx={{ display: 'grid', justifyItems: side, textAlign: side, overflowWrap: 'anywhere' }}>
      <Box
        sx={(theme) => ({
          ...(isUnsent
            ? { border: '1px dashed', borderColor: 'text.secondary' }
            : tint(theme, isOwnSide ? 'primary' : 'neutral')),
          typography: 'body2',
          color: 'text.primary',
          maxWidth: '85%',
          mb: 0.25,
          px: 1.5,
          py: 1,
          borderRadius: '14px',
          textAlign: 'start',
          whiteSpace: 'pre-wrap',
        })}
      >
        {children}
      </Box>
      {footer}
    </Box>
  );
}
