// The fields of an absence report. The usual one takes a single tap, on its reason.
import {
  Alert,
  Box,
  Button,
  FormControl,
  FormControlLabel,
  FormHelperText,
  FormLabel,
  Radio,
  RadioGroup,
} from '@mui/material';
import { useEffect } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import {
  daysOfReport,
  reportCovering,
  type AbsenceReport,
} from '@/domain/families/attendanceWords';
import { addDaysTo } from '@/lib/dates';
import { msg, t } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { DateInput } from '@/ui/forms/DateInput';
import { TextInput } from '@/ui/forms/TextInput';
import { useField } from '@/ui/forms/useField';
import { REASONS, type AbsenceValues } from './absenceValues';

const NEAR_DAYS = [
  { label: msg('Yesterday'), away: -1 },
  { label: msg('Today'), away: 0 },
  { label: msg('Tomorrow'), away: 1 },
];
const PAIR = { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', columnGap: 1.5 };

/** What the server said of one field. */
export interface Refusal {
  name: keyof AbsenceValues;
  message: string;
}

interface AbsenceFieldsProps {
  reports: AbsenceReport[];
  refusal: Refusal | undefined;
}

export function AbsenceFields({ reports, refusal }: AbsenceFieldsProps) {
  const today = useToday();
  const { control, setError, setValue } = useFormContext<AbsenceValues>();
  const [firstDay, lastDay, isPartOfDay] = useWatch({
    control,
    name: ['firstDay', 'lastDay', 'isPartOfDay'],
  });
  const earlier = firstDay && reportCovering(reports, firstDay, lastDay || firstDay);
  useEffect(() => {
    if (refusal) setError(refusal.name, { message: refusal.message }, { shouldFocus: true });
  }, [refusal, setError]);

  const nearDays = NEAR_DAYS.map(({ label, away }) => {
    const day = addDaysTo(today, away);
    return (
      <Button
        key={label}
        variant={firstDay === day ? 'contained' : 'outlined'}
        aria-pressed={firstDay === day}
        onClick={() => setValue('firstDay', day, { shouldValidate: true })}
      >
        {t(label)}
      </Button>
    );
  });
  return (
    <>
      <ReasonInput />
      <Box role="group" aria-label={t('Starting')} sx={{ display: 'flex', gap: 1, mb: 1 }}>
        {nearDays}
      </Box>
      <Box sx={PAIR}>
        <DateInput name="firstDay" label={t(isPartOfDay ? 'Day' : 'First day')} />
        {!isPartOfDay && (
          <DateInput name="lastDay" label={t('Last day')} helperText={t('If more than one')} />
        )}
      </Box>
      <CheckboxInput name="isPartOfDay" label={t('Only part of the day')} />
      {isPartOfDay && (
        <Box sx={PAIR}>
          <TextInput
            name="arrivedAt"
            type="time"
            label={t('Arrives at')}
            helperText={t('If late, or coming back')}
          />
          <TextInput
            name="leftAt"
            type="time"
            label={t('Leaves at')}
            helperText={t('If picked up early')}
          />
        </Box>
      )}
      {earlier && (
        <Alert severity="info" role="status">
          {t('The office already has your report for {days}.', { days: daysOfReport(earlier) })}
        </Alert>
      )}
      <TextInput multiline name="note" label={t('Note for the office')} />
    </>
  );
}

function ReasonInput() {
  const { value, setValue, inputRef, error } = useField('kind', '');
  return (
    <FormControl component="fieldset" error={Boolean(error)}>
      <FormLabel component="legend" sx={{ typography: 'subtitle2', color: 'text.primary' }}>
        {t('Reason')}
      </FormLabel>
      <RadioGroup value={value} onChange={(_, next) => setValue(next)} sx={PAIR}>
        {REASONS.map((reason, place) => (
          <FormControlLabel
            key={reason}
            value={reason}
            label={t(reason)}
            sx={{ mr: 0 }}
            control={<Radio slotProps={{ input: { ref: place === 0 ? inputRef : undefined } }} />}
          />
        ))}
      </RadioGroup>
      {error && <FormHelperText>{error}</FormHelperText>}
    </FormControl>
  );
}
