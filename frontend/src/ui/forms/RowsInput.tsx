// A list of like rows in a form, to add to and remove from.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, Divider, FormHelperText, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useFieldArray, useFormState } from 'react-hook-form';
import { t } from '@/lib/words';
import { IconAction } from '../IconAction';

interface RowsInputProps {
  name: string;
  label: string;
  /** What one row is, such as 'term'. */
  noun: string;
  helperText?: string;
  /** Draws a line between rows, for those that take several lines each. */
  ruled?: boolean;
  max: number;
  blank: () => object;
  /** The fields of the row whose names start with `prefix`. */
  children: (prefix: string) => ReactNode;
}

const FIELDS = {
  flex: 1,
  display: 'grid',
  gap: 1.5,
  gridTemplateColumns: 'repeat(auto-fit, minmax(8rem, 1fr))',
};

export function RowsInput({
  name,
  label,
  noun,
  helperText,
  ruled,
  max,
  blank,
  children,
}: RowsInputProps) {
  const { fields, append, remove } = useFieldArray<Record<string, object[]>>({ name });
  const error = useFormState<Record<string, object[]>>({ name }).errors[name];
  const problem = error?.message ?? error?.root?.message;

  return (
    <Box component="fieldset" sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" variant="h4" sx={{ p: 0 }}>
        {label}
      </Typography>
      {helperText && <FormHelperText sx={{ m: 0 }}>{helperText}</FormHelperText>}
      <Stack spacing={1.5} divider={ruled && <Divider />} sx={{ my: 1 }}>
        {fields.map(({ id }, place) => (
          <Box
            key={id}
            role="group"
            aria-label={`${noun} ${place + 1}`}
            sx={{ display: 'flex', alignItems: 'end', gap: 0.5 }}
          >
            <Box sx={FIELDS}>{children(`${name}.${place}`)}</Box>
            <IconAction label={`Remove ${noun} ${place + 1}`} onClick={() => remove(place)}>
              <Close />
            </IconAction>
          </Box>
        ))}
      </Stack>
      {problem && (
        <FormHelperText error role="alert">
          {t(problem)}
        </FormHelperText>
      )}
      <Button
        size="small"
        startIcon={<Add />}
        disabled={fields.length >= max}
        onClick={() => append(blank())}
      >
        Add {noun}
      </Button>
    </Box>
  );
}
