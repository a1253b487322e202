// A form's field that holds no rubric (null), or a copy of one from the teacher's library.
import { useState } from 'react';
import { libraryOf } from '@/domain/rubrics/library';
import type { Rubric } from '@/domain/rubrics/marks';
import { copyOf, rubricInWords } from '@/domain/rubrics/rubric';
import { useAllRecords } from '@/sync/hooks';
import { isAlike } from '@/ui/forms/merge';
import { useField, type FieldProps } from '@/ui/forms/useField';
import { LabelledSelect } from '@/ui/LabelledSelect';

const OWN_COPY = 'own';
const EMPTY_LIBRARY = 'Make one under Rubrics, or from the assignment’s menu in the grid.';

export function RubricInput({ name, label, helperText, disabled }: FieldProps) {
  const { value, setValue, onBlur, inputRef, error } = useField<Rubric | null>(name, null);
  const library = libraryOf(useAllRecords());
  const source = value && library.find((each) => isAlike(copyOf(each), value));
  // An assignment's copy may be in no library. It stays on offer after she has tried another.
  const [first] = useState(value);
  const own = source ? null : value;
  const kept = own ?? (library.some((each) => isAlike(copyOf(each), first)) ? null : first);

  function choose(id: string) {
    const chosen = id === OWN_COPY ? kept : library.find((each) => each.id === id);
    setValue(chosen ? copyOf(chosen) : null);
  }

  const blankHint = library.length === 0 ? EMPTY_LIBRARY : undefined;
  const hint = value ? `${rubricInWords(value)}.` : blankHint;
  return (
    <LabelledSelect
      name={name}
      label={label}
      disabled={disabled}
      value={source?.id ?? (value ? OWN_COPY : '')}
      onChange={choose}
      onBlur={onBlur}
      inputRef={inputRef}
      error={Boolean(error)}
      helperText={error ?? helperText ?? hint}
      options={[
        { value: '', label: 'No rubric' },
        ...(kept ? [{ value: OWN_COPY, label: `${kept.title} (this assignment’s copy)` }] : []),
        ...library.map(({ id, title }) => ({ value: id, label: title })),
      ]}
    />
  );
}
