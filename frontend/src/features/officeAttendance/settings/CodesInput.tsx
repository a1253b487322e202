// The school's codes in a form. A saved code can be renamed or retired, and keeps its meaning.
import Add from '@mui/icons-material/Add';
import { Box, Button, FormHelperText, Typography } from '@mui/material';
import { useFieldArray } from 'react-hook-form';
import type { Code } from '@/domain/attendance/settings';
import { newId } from '@/lib/ids';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { SelectInput } from '@/ui/forms/SelectInput';
import { TextInput } from '@/ui/forms/TextInput';
import { MEANINGS, type SettingsValues } from './settingsForm';

const MEANING_OPTIONS = Object.entries(MEANINGS).map(([value, { label }]) => ({ value, label }));

const ROW = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr) 6.5rem', sm: 'minmax(0, 1fr) 7rem 12rem 7rem' },
  gap: 1.5,
  py: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
};

export function CodesInput({ saved }: { saved: Code[] }) {
  const { fields, append, remove } = useFieldArray<SettingsValues, 'codes', 'key'>({
    name: 'codes',
    keyName: 'key',
  });
  const add = () =>
    append({ id: newId(), name: '', letter: '', meaning: 'excusedAbsent', retired: false });

  return (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" variant="h4" sx={{ p: 0 }}>
        Codes
      </Typography>
      <FormHelperText sx={{ m: 0 }}>
        Once a code is saved, what it counts as cannot change. A retired code is no longer offered,
        and still names the marks that have it.
      </FormHelperText>
      {fields.map(({ key, id }, place) => {
        const isSaved = saved.some((code) => code.id === id);
        return (
          <Box key={key} role="group" aria-label={`Code ${place + 1}`} sx={ROW}>
            <TextInput name={`codes.${place}.name`} label="Name" />
            <TextInput name={`codes.${place}.letter`} label="Letter" />
            <SelectInput
              name={`codes.${place}.meaning`}
              label="Counts as"
              options={MEANING_OPTIONS}
              disabled={isSaved}
            />
            <Box sx={{ pt: 3 }}>
              {isSaved ? (
                <CheckboxInput name={`codes.${place}.retired`} label="Retired" />
              ) : (
                <Button onClick={() => remove(place)}>Remove</Button>
              )}
            </Box>
          </Box>
        );
      })}
      <Button size="small" startIcon={<Add />} sx={{ mt: 1 }} onClick={add}>
        Add code
      </Button>
    </Box>
  );
}
