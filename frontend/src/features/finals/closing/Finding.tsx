// One heading of the check before a term is marked complete, with what it found.
import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import ErrorOutlineOutlined from '@mui/icons-material/ErrorOutlineOutlined';
import ReportProblemOutlined from '@mui/icons-material/ReportProblemOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';

interface FindingProps {
  count: number;
  title: string;
  /** What it says when nothing was found. Without this it is then left out. */
  clear?: string;
  /** What follows if she leaves it. */
  effect?: string;
  blocks?: boolean;
  children: ReactNode;
}

export function Finding({ count, title, clear, effect, blocks, children }: FindingProps) {
  if (count === 0) {
    return clear ? (
      <Stack direction="row" spacing={1.5}>
        <CheckCircleOutlined color="success" fontSize="small" />
        <Typography variant="body2">{clear}</Typography>
      </Stack>
    ) : null;
  }
  return (
    <Stack component="section" aria-label={title} direction="row" spacing={1.5}>
      {blocks ? (
        <ErrorOutlineOutlined color="error" fontSize="small" />
      ) : (
        <ReportProblemOutlined color="warning" fontSize="small" />
      )}
      <Box sx={{ typography: 'body2', minWidth: 0, overflowWrap: 'anywhere' }}>
        <Typography variant="subtitle2" component="h3">
          {title}: {count}
        </Typography>
        <Box sx={{ color: 'text.secondary' }}>{effect}</Box>
        {children}
      </Box>
    </Stack>
  );
}
