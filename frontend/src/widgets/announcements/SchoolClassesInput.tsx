// Picks some of the school's classes, by their names or their teachers'.
import { Autocomplete, TextField } from '@mui/material';
import { matches } from '@/lib/text';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useField, type FieldProps } from '@/ui/forms/useField';
import { announcementsApi } from './announcementsApi';

export function SchoolClassesInput({ name, label }: FieldProps) {
  const { value, setValue, inputRef } = useField<string[]>(name, []);
  const query = announcementsApi.useClassesToAnnounceToQuery(undefined);
  const labels = new Map(
    query.data?.map((each) => [each.id, [each.name, ...each.teachers].join(' · ')]),
  );
  const labelOf = (id: string) =>
    labels.get(id) ?? (query.data ? 'A class that has closed' : 'A class');

  return (
    <Autocomplete
      multiple
      autoHighlight
      filterSelectedOptions
      options={[...labels.keys()]}
      filterOptions={(ids, { inputValue }) => ids.filter((id) => matches(inputValue, labelOf(id)))}
      getOptionKey={(id) => id}
      getOptionLabel={labelOf}
      loading={query.isFetching}
      noOptionsText={query.error ? errorMessage(query.error) : 'No class matches'}
      onOpen={() => query.isError && void query.refetch()}
      value={value}
      onChange={(_, chosen) => setValue(chosen)}
      renderInput={(input) => (
        <TextField
          {...input}
          label={label}
          inputRef={inputRef}
          helperText="Search by class or teacher. These are added to the grade levels above."
          // Enter picks a class. When none matches, it must not send the announcement.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      )}
    />
  );
}
