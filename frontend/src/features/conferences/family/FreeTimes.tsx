// The times that a guardian can book with one teacher, day by day.
import { Box, Button, Typography } from '@mui/material';
import { useId } from 'react';
import { byDay, clockTime, DAY_PATTERN, overlap, type Span } from '@/domain/conferences/times';
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';

const GRID = {
  display: 'grid',
  gap: 1,
  gridTemplateColumns: 'repeat(auto-fill, minmax(6rem, 1fr))',
};
const TIME = { minHeight: 44, px: 0.5, flexDirection: 'column', lineHeight: 1.3 };

interface FreeTimesProps {
  times: Schemas['ConferenceTime'][];
  otherTimes: Span[];
  onChoose: (time: Schemas['ConferenceTime']) => void;
}

export function FreeTimes({ times: all, ...rest }: FreeTimesProps) {
  return byDay(all).map(({ day, times }) => <Day key={day} day={day} times={times} {...rest} />);
}

function Day({ day, times, otherTimes, onChoose }: FreeTimesProps & { day: string }) {
  const headingId = useId();
  return (
    <div role="group" aria-labelledby={headingId}>
      <Typography id={headingId} variant="subtitle2" component="h3" sx={{ mb: 1 }}>
        {formatDay(day, DAY_PATTERN)}
      </Typography>
      <Box sx={GRID}>
        {times.map((time) => {
          const clashes = otherTimes.some((other) => overlap(other, time));
          return (
            <Button
              key={time.id}
              variant="outlined"
              disabled={clashes}
              sx={TIME}
              onClick={() => onChoose(time)}
            >
              {clockTime(time.startsAt)}
              {clashes && <Caption>{t('You have another conference')}</Caption>}
            </Button>
          );
        })}
      </Box>
    </div>
  );
}
