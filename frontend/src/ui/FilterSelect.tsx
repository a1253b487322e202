// A dropdown that narrows a list. It is a native select, so phones show their own picker.
import { TextField } from '@mui/material';
import { toOption, type Options } from './option';

interface FilterSelectProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
  options: Options;
  /** Adds a first choice, such as 'All Classes', whose value is the empty string. */
  allLabel?: string;
}

export function FilterSelect({ label, value, onChange, options, allLabel }: FilterSelectProps) {
  return (
    <TextField
      select
      value={value}
      onChange={(event) => onChange(event.target.value)}
      sx={{
        minWidth: '10rem',
        width: { xs: '100%', sm: 'auto' },
        maxWidth: { sm: '20rem' },
        '& select': { textOverflow: 'ellipsis' },
      }}
      slotProps={{ select: { native: true }, htmlInput: { 'aria-label': label } }}
    >
      {allLabel && <option value="">{allLabel}</option>}
      {options.map(toOption).map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </TextField>
  );
}
