// The times that the form would offer. She unticks one to keep it as a break.
import {
  Box,
  Checkbox,
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
} from '@mui/material';
import { useWatch } from 'react-hook-form';
import { slotsOf } from '@/domain/conferences/slots';
import { clockTime, type Span } from '@/domain/conferences/times';
import { plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { useField } from '@/ui/forms/useField';
import { chosenSlots, EVENING, MAX_SLOTS, obstacleTo } from './offerForm';

const GRID = { display: 'grid', gridTemplateColumns: 'repeat(auto-fill, minmax(7.25rem, 1fr))' };

export function SlotsPreview({ offered }: { offered: Span[] }) {
  const { data: evening } = EVENING.safeParse(useWatch());
  const { value: breaks, setValue, inputRef, error } = useField<string[]>('breaks', []);
  const slots = evening ? slotsOf(evening) : [];
  if (!evening || slots.length === 0 || slots.length > MAX_SLOTS) return null;

  const chosen = chosenSlots({ ...evening, breaks }, offered).map(({ startsAt }) => startsAt);
  function tick(start: string, isOn: boolean) {
    setValue(isOn ? breaks.filter((each) => each !== start) : [...breaks, start]);
  }

  return (
    <FormControl component="fieldset" error={Boolean(error)} ref={inputRef} tabIndex={-1}>
      <FormLabel component="legend" sx={{ typography: 'subtitle2', color: 'text.primary' }}>
        {plural(chosen.length, 'time')} to offer
      </FormLabel>
      <FormHelperText sx={{ mx: 0 }}>{error ?? 'Uncheck a time to keep a break.'}</FormHelperText>
      <Box sx={GRID}>
        {slots.map((slot) => {
          const obstacle = obstacleTo(slot, offered);
          return (
            <FormControlLabel
              key={slot.startsAt}
              sx={{ mr: 0 }}
              disabled={Boolean(obstacle)}
              label={
                <>
                  {clockTime(slot.startsAt)}
                  {obstacle && <Caption>{obstacle}</Caption>}
                </>
              }
              control={
                <Checkbox
                  size="small"
                  checked={chosen.includes(slot.startsAt)}
                  onChange={(_, isOn) => tick(slot.startsAt, isOn)}
                />
              }
            />
          );
        })}
      </Box>
    </FormControl>
  );
}
