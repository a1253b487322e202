// A choice of time zone, by its IANA name.
import { SelectInput } from './SelectInput';

interface TimeZoneInputProps {
  /** Listed even if this browser's own list lacks it. */
  firstZone: string;
  helperText?: string;
}

export function TimeZoneInput({ firstZone, helperText }: TimeZoneInputProps) {
  // Browsers differ in the names that they list, and some leave out UTC.
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), firstZone].filter(Boolean));
  return (
    <SelectInput
      name="timeZone"
      label="Time zone"
      helperText={helperText}
      options={[...zones].map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
    />
  );
}
