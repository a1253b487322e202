// Chooses the day whose attendance is shown.
import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, TextField } from '@mui/material';
import { useState } from 'react';
import { addDaysTo, isDay } from '@/lib/dates';
import { IconAction } from '@/ui/IconAction';

const LIMITS = { min: '2000-01-01', max: '2200-12-31' };

export function isChoosable(text: string): boolean {
  return isDay(text) && LIMITS.min <= text && text <= LIMITS.max;
}

export function DayPicker({ date, onChange }: { date: string; onChange: (date: string) => void }) {
  // A date that is half typed stays in the field, and the screen stays on its day.
  const [unfinished, setUnfinished] = useState<string | null>(null);

  function type(text: string) {
    setUnfinished(isChoosable(text) ? null : text);
    if (isChoosable(text)) onChange(text);
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'center', ml: -1 }}>
      <IconAction label="Previous day" onClick={() => onChange(addDaysTo(date, -1))}>
        <ChevronLeft />
      </IconAction>
      <TextField
        type="date"
        size="small"
        value={unfinished ?? date}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setUnfinished(null)}
        slotProps={{ htmlInput: { ...LIMITS, 'aria-label': 'Date' } }}
        sx={{ width: '9.5rem' }}
      />
      <IconAction label="Next day" onClick={() => onChange(addDaysTo(date, 1))}>
        <ChevronRight />
      </IconAction>
    </Box>
  );
}
