// Binds an input to the surrounding form by name.
import { useController, type FieldError } from 'react-hook-form';
import { t } from '@/lib/words';

export interface FieldProps {
  name: string;
  label: string;
  helperText?: string;
  disabled?: boolean;
}

/** `disabled` is never passed to the form, which would leave a locked field's value out. */
export function useField<Value>(name: string, empty: Value) {
  const { field, fieldState } = useController<Record<string, unknown>>({ name });
  return {
    value: (field.value ?? empty) as Value,
    setValue: field.onChange as (value: Value) => void,
    onBlur: field.onBlur,
    inputRef: field.ref,
    error: firstMessage(fieldState.error),
  };
}

/** A list's errors belong to its items; an input for the whole list shows the first. */
function firstMessage(error: FieldError | (FieldError | undefined)[] | undefined) {
  const first = Array.isArray(error) ? error.find(Boolean) : error;
  const message = first?.message ?? first?.root?.message;
  return message && t(message);
}
