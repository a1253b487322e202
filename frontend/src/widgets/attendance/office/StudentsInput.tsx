// Picks the students to mark, by searching the whole school.
import { Autocomplete, ListItemText, TextField } from '@mui/material';
import { useState } from 'react';
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useField, type FieldProps } from '@/ui/forms/useField';
import type { MarkedStudent } from './markForm';
import { officeApi } from './officeApi';

type Choice = MarkedStudent & { detail?: string };

const NONE: Choice[] = [];

/** The detail tells namesakes apart. */
function choiceOf({ id, name, gradeLevel, sisId, classes }: Schemas['ListedStudent']): Choice {
  const details = [gradeLevel && gradeLevelName(gradeLevel), sisId, classes[0]];
  return { id, name, detail: details.filter(Boolean).join(' · ') };
}

export function StudentsInput({ name, label }: FieldProps) {
  const { value, setValue, inputRef, error } = useField(name, NONE);
  const [search, setSearch] = useState('');
  const query = officeApi.useStudentsToMarkQuery(search.trim());
  return (
    <Autocomplete
      multiple
      autoHighlight
      filterSelectedOptions
      disableClearable
      options={query.currentData?.items.map(choiceOf) ?? NONE}
      // The server has searched already.
      filterOptions={(options) => options}
      loading={query.isFetching}
      noOptionsText={query.error ? errorMessage(query.error) : 'No student matches'}
      value={value}
      onChange={(_, chosen) => setValue(chosen)}
      inputValue={search}
      onInputChange={(_, text, reason) => reason !== 'reset' && setSearch(text)}
      getOptionKey={({ id }) => id}
      getOptionLabel={(student) => student.name}
      isOptionEqualToValue={(option, chosen) => option.id === chosen.id}
      renderOption={({ key, ...props }, student) => (
        <li key={key} {...props}>
          <ListItemText primary={student.name} secondary={student.detail} sx={{ my: 0 }} />
        </li>
      )}
      renderInput={(input) => (
        <TextField
          {...input}
          label={label}
          placeholder="Search by name or school ID"
          inputRef={inputRef}
          error={Boolean(error)}
          helperText={error}
          // Enter picks from the list. Before the list has come, it must not send the form.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
    />
  );
}
