// Moves from day to day.
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Button, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { addDaysTo, formatDay } from '@/lib/dates';
import { IconAction } from '@/ui/IconAction';
import { isChoosable, useChosenDate } from '../useChosenDate';

export function DayPicker() {
  const { date, today, setDate } = useChosenDate();
  /** A year that is half typed, such as 0020, stays in the field and is not yet shown. */
  const [unfinished, setUnfinished] = useState<string | null>(null);

  function type(text: string) {
    setUnfinished(isChoosable(text) ? null : text);
    if (isChoosable(text)) setDate(text);
  }

  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5 }}>
      <IconAction label="Previous day" onClick={() => setDate(addDaysTo(date, -1))}>
        <ChevronLeft />
      </IconAction>
      <TextField
        type="date"
        value={unfinished ?? date}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setUnfinished(null)}
        slotProps={{ htmlInput: { 'aria-label': 'Day', min: '1900-01-01', max: '2200-12-31' } }}
      />
      <IconAction label="Next day" onClick={() => setDate(addDaysTo(date, 1))}>
        <ChevronRight />
      </IconAction>
      <Typography variant="body2" color="textSecondary">
        {formatDay(date, 'EEE')}
      </Typography>
      {date !== today && <Button onClick={() => setDate(today)}>Today</Button>}
    </Box>
  );
}
