// One student's mark in a class's list. One tap makes her absent, and the dropdown has every code.
import { Box, TextField, ToggleButton } from '@mui/material';
import { useId } from 'react';
import { codeMeaning } from '@/domain/attendance/codes';
import { stateByOffice } from '@/domain/attendance/meeting';
import type { AttendanceSettings } from '@/domain/attendance/settings';
import { officeInWords } from '@/domain/attendance/staffDays';
import type { Schemas } from '@/domain/records/records';
import { Caption } from '@/ui/Caption';
import { useField } from '@/ui/forms/useField';

const ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr) auto 8.5rem', sm: 'minmax(0, 1fr) auto 11rem' },
  alignItems: 'center',
  gap: 1,
  py: 0.5,
  borderTop: 1,
  borderColor: 'divider',
  typography: 'body2',
  overflowWrap: 'anywhere',
};

interface RollInputProps {
  entry: Schemas['RollEntry'];
  times: Schemas['ClassMeeting'];
  /** It is offered even if it has been retired. */
  savedCode: string | undefined;
  settings: AttendanceSettings;
}

export function RollInput({
  entry: { student, office },
  times,
  savedCode,
  settings,
}: RollInputProps) {
  const id = useId();
  const { value, setValue, inputRef } = useField(student.id, '');
  const codes = settings.codes.filter((code) => !code.retired || code.id === savedCode);
  const { id: absent = '', letter } = codeMeaning(settings, 'absent') ?? {};
  const byOffice = office && stateByOffice(office, times);
  return (
    <Box sx={ROW}>
      <div>
        <label htmlFor={id}>{student.name}</label>
        {office && byOffice && (
          <Caption>
            Counts as {byOffice}, by the office’s mark: {officeInWords(settings, office)}
          </Caption>
        )}
      </div>
      <ToggleButton
        size="small"
        color="error"
        value={absent}
        selected={value === absent}
        aria-label={`${student.name} is absent`}
        // From a keyboard, typing a code's first letter in the dropdown is as quick.
        tabIndex={-1}
        onChange={() => setValue(value === absent ? '' : absent)}
        sx={{ minWidth: '2.5rem' }}
      >
        {letter}
      </ToggleButton>
      <TextField
        select
        id={id}
        name={student.id}
        value={value}
        inputRef={inputRef}
        onChange={(event) => setValue(event.target.value)}
        slotProps={{ select: { native: true } }}
      >
        <option value="">Present</option>
        {codes.map((code) => (
          <option key={code.id} value={code.id}>
            {code.name}
          </option>
        ))}
      </TextField>
    </Box>
  );
}
