// The count of a roll and its Submit button, which stay in view while the list scrolls.
import { Box, Button, Card, GlobalStyles, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { capitalize } from '@/lib/text';
import { useAppState } from '@/sync/hooks';
import type { State } from '@/sync/state';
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

/** On a small screen a notice would lie over Submit, so it goes to the top. */
const NOTICE_ON_TOP = {
  '@media (width < 1024px)': { 'body [data-notice-bar]': { top: 8, bottom: 'auto' } },
};

/** The batches that the server does not have yet are the last ones. */
function hasUnsentAttendance({ outbox: { batches, waiting } }: State): boolean {
  const edits = batches.slice(batches.length - waiting).flatMap((batch) => batch.edits);
  return edits.some(({ kind }) => kind === 'rollCall' || kind === 'attendanceMark');
}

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
  const isUnsent = useAppState(hasUnsentAttendance);
  const submitted = isUnsent ? 'Saved on this device, waiting to be sent' : 'Submitted';
  return (
    <Card sx={BAR}>
      <GlobalStyles styles={NOTICE_ON_TOP} />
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
          {isSubmitted ? submitted : 'Not submitted'}
        </Typography>
      </Box>
      {hasChanges && <Button onClick={onDiscard}>Discard</Button>}
      <Button variant="contained" disabled={isSubmitted || clashes.length > 0} onClick={onSubmit}>
        Submit
      </Button>
    </Card>
  );
}
