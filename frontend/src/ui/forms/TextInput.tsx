// A text field. With type="number" its value is a number, or null while it is empty.
import { TextField } from '@mui/material';
import type { KeyboardEvent } from 'react';
import { useField, type FieldProps } from './useField';

interface TextInputProps extends FieldProps {
  type?: 'text' | 'email' | 'password' | 'url' | 'tel' | 'number' | 'date' | 'time';
  multiline?: boolean;
  /** A multiline field scrolls once it has this many lines. */
  maxRows?: number;
  /** One line of text that wraps when it is long. Enter still submits. */
  wraps?: boolean;
  /** Unlike a disabled field, it can be reached by keyboard and copied from. */
  readOnly?: boolean;
  placeholder?: string;
  /** The keyboard that a phone shows for a number that is kept as text. */
  inputMode?: 'decimal';
  autoComplete?: string;
  /** The id of a `datalist` of suggestions. */
  list?: string;
  /** Keeps the label for assistive technology only. */
  hideLabel?: boolean;
}

const LIMITS: Record<string, object> = {
  number: { step: 'any', inputMode: 'decimal' },
  // Without a maximum, browsers take six digits for the year.
  date: { min: '1900-01-01', max: '2200-12-31' },
};

const READ_ONLY = { '& .MuiInputBase-root': { bgcolor: 'action.hover', color: 'text.secondary' } };

function submitOnEnter(event: KeyboardEvent) {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.closest('form')?.requestSubmit();
}

export function TextInput({
  name,
  label,
  helperText,
  hideLabel,
  wraps,
  readOnly,
  inputMode,
  list,
  type = 'text',
  autoComplete = 'off',
  ...rest
}: TextInputProps) {
  const { value, setValue, onBlur, inputRef, error } = useField<string | number | null>(name, '');

  function change(text: string) {
    if (type === 'number') setValue(text === '' ? null : Number(text));
    else setValue(text);
  }

  return (
    <TextField
      {...rest}
      fullWidth
      name={name}
      multiline={rest.multiline ?? wraps}
      onKeyDown={wraps ? submitOnEnter : undefined}
      type={(rest.multiline ?? wraps) ? undefined : type}
      label={hideLabel ? undefined : label}
      minRows={rest.multiline ? 3 : undefined}
      autoComplete={autoComplete}
      value={value}
      onChange={(event) => change(event.target.value)}
      onBlur={onBlur}
      inputRef={inputRef}
      error={Boolean(error)}
      helperText={error ?? helperText}
      sx={readOnly ? READ_ONLY : undefined}
      slotProps={{
        htmlInput: {
          // An empty field would count as left to right, also in an Arabic page.
          dir: value === '' ? undefined : 'auto',
          inputMode,
          list,
          ...LIMITS[type],
          readOnly,
          'aria-label': hideLabel ? label : undefined,
        },
      }}
    />
  );
}
