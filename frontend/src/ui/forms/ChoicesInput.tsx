// Checkboxes whose value is the list of those that are ticked.
import {
  Checkbox,
  FormControl,
  FormControlLabel,
  FormGroup,
  FormHelperText,
  FormLabel,
} from '@mui/material';
import { toOption, type Options } from '../option';
import { useField, type FieldProps } from './useField';

export function ChoicesInput({
  name,
  label,
  helperText,
  options,
  stacked,
}: FieldProps & { options: Options; stacked?: boolean }) {
  const { value, setValue, error } = useField<string[]>(name, []);
  const toggle = (id: string, isOn: boolean) =>
    setValue(isOn ? [...value, id] : value.filter((other) => other !== id));
  const help = error ?? helperText;
  return (
    <FormControl component="fieldset" error={Boolean(error)}>
      <FormLabel component="legend" sx={{ typography: 'subtitle2', color: 'text.primary' }}>
        {label}
      </FormLabel>
      <FormGroup row={!stacked}>
        {options.map(toOption).map((option) => (
          <FormControlLabel
            key={option.value}
            label={option.label}
            control={
              <Checkbox
                size="small"
                checked={value.includes(option.value)}
                onChange={(_, isOn) => toggle(option.value, isOn)}
              />
            }
          />
        ))}
      </FormGroup>
      {help && <FormHelperText>{help}</FormHelperText>}
    </FormControl>
  );
}
