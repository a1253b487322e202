// The count of a roll and its Submit button, which stay in view while the list scrolls.
import { Box, Button, Card, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { capitalize } from '@/lib/text';
import { MOBILE_BAR_SPACE } from '@/ui/mobileBar';

const BAR = {
  position: 'sticky',
  bottom: `calc(${MOBILE_BAR_SPACE} + 8px)`,
  zIndex: 1,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1,
  px: 2,
  py: 1,
  boxShadow: '0 2px 12px var(--floating-shadow)',
  '@media (width >= 1024px)': { bottom: 8 },
};

interface SubmitBarProps {
  tally: string;
  isTaken: boolean;
  hasChanges: boolean;
  /** Two marks for one student, of which she has yet to choose one. Submit waits for that. */
  clashes: ReactNode[];
  onDiscard: () => void;
  onSubmit: () => void;
}

export function SubmitBar(props: SubmitBarProps) {
  const { tally, isTaken, hasChanges, clashes, onDiscard, onSubmit } = props;
  const isSubmitted = isTaken && !hasChanges;
  return (
    <Card sx={BAR}>
      {clashes.length > 0 && <Box sx={{ width: '100%' }}>{clashes[0]}</Box>}
      <Box role="status" sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="subtitle2" component="p">
          {capitalize(tally)}
        </Typography>
        <Typography
          variant="caption"
          component="p"
          color={hasChanges ? 'warning' : 'textSecondary'}
        >
          {isSubmitted ? 'Submitted' : 'Not submitted'}
        </Typography>
      </Box>
      {hasChanges && <Button onClick={onDiscard}>Discard</Button>}
      <Button variant="contained" disabled={isSubmitted || clashes.length > 0} onClick={onSubmit}>
        Submit
      </Button>
    </Card>
  );
}
