// A form's dropdown field.
import { LabelledSelect } from '../LabelledSelect';
import type { Options } from '../option';
import { useField, type FieldProps } from './useField';

interface SelectInputProps extends FieldProps {
  options: Options;
  /** Adds a first choice, such as 'No class', whose value is the empty string. */
  emptyLabel?: string;
}

export function SelectInput({
  name,
  label,
  helperText,
  disabled,
  options,
  emptyLabel,
}: SelectInputProps) {
  const { value, setValue, onBlur, inputRef, error } = useField(name, '');
  const empty = emptyLabel ? [{ value: '', label: emptyLabel }] : [];
  return (
    <LabelledSelect
      name={name}
      label={label}
      disabled={disabled}
      value={value}
      onChange={setValue}
      onBlur={onBlur}
      inputRef={inputRef}
      error={Boolean(error)}
      helperText={error ?? helperText}
      options={[...empty, ...options]}
    />
  );
}
