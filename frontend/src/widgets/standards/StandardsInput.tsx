// A form's field of standard tags, found by typing or chosen in the picker. When the form is saved,
// `useClassCopies` gives the edits that put the tagged standards in the class.
import { Autocomplete, Box, Button, Chip, TextField } from '@mui/material';
import { useState, type KeyboardEvent } from 'react';
import type { Choice } from '@/domain/standards/choices';
import { sameCodeWarning } from '@/domain/standards/sameCodes';
import {
  standardLabel,
  standardTitle,
  tagOf,
  type Standard,
  type StandardTag,
} from '@/domain/standards/tags';
import { wordedTags } from '@/domain/standards/wordedTags';
import { useAllRecords } from '@/sync/hooks';
import { useField, type FieldProps } from '@/ui/forms/useField';
import { StandardsPickerDialog } from './StandardsPickerDialog';
import { StandardText } from './StandardText';
import { useChoices } from './useChoices';
import { rememberPicked } from './useClassCopies';

type Option = StandardTag & Partial<Choice>;

const NO_TAGS: StandardTag[] = [];
/** The server refuses a longer list. */
const MOST_TAGS = 100;
/** Level with the field, which is under its label. */
const BESIDE_FIELD = { flex: 'none', mt: '1.55rem' };

interface StandardsInputProps extends FieldProps {
  /** Its standards are offered first. Without it, those of all her classes are. */
  classId?: string;
}

export function StandardsInput(props: StandardsInputProps) {
  const { name, label, helperText, disabled, classId } = props;
  const { value: tags, setValue, onBlur, inputRef, error } = useField(name, NO_TAGS);
  const records = useAllRecords();
  const worded = wordedTags(records, tags, classId);
  const [typed, setTyped] = useState('');
  const [isBrowsing, setIsBrowsing] = useState(false);
  const { choices, isSearching, trouble } = useChoices(classId, typed);
  const warning = classId ? sameCodeWarning(records, tags, [classId]) : null;
  const isNew = ({ standardId }: Standard) => !tags.some(({ id }) => id === standardId);
  const options = choices
    .filter(({ standard }) => isNew(standard))
    .map((choice) => ({ ...tagOf(choice.standard), ...choice }));

  function add(standards: Standard[]) {
    rememberPicked(standards);
    setValue([...tags, ...standards.filter(isNew).map(tagOf)]);
  }

  function change(next: Option[]) {
    const added = next.flatMap(({ standard }) => standard ?? []);
    if (added.length > 0) add(added);
    else setValue(next);
  }

  // Enter on words that have found nothing must not save the form without the tag.
  function holdEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && typed !== '') event.preventDefault();
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1, minWidth: 0 }}>
      <Autocomplete<Option, true, true>
        multiple
        disableClearable
        autoHighlight={typed !== ''}
        disabled={disabled}
        value={tags}
        onChange={(_, next) => change(next)}
        inputValue={typed}
        onInputChange={(_, text, reason) => reason !== 'reset' && setTyped(text)}
        onKeyDown={holdEnter}
        onBlur={onBlur}
        options={options}
        getOptionDisabled={() => tags.length >= MOST_TAGS}
        filterOptions={(all) => all}
        groupBy={({ group = '' }) => group}
        getOptionKey={({ id }) => id}
        getOptionLabel={standardTitle}
        isOptionEqualToValue={(option, tag) => option.id === tag.id}
        loading={isSearching}
        loadingText="Searching the library…"
        noOptionsText={trouble ?? 'No standard matches.'}
        sx={{ flex: 1, minWidth: 0 }}
        renderOption={({ key, ...item }, option) => (
          <li key={key} {...item}>
            <StandardText standard={option} note={option.source} />
          </li>
        )}
        renderValue={(_, propsOf) =>
          worded.map((tag, index) => (
            <Chip
              {...propsOf({ index })}
              key={tag.id}
              size="small"
              label={standardLabel(tag)}
              title={standardTitle(tag)}
            />
          ))
        }
        renderInput={(input) => (
          <TextField
            {...input}
            label={label}
            placeholder={tags.length === 0 ? 'Type a code or a word' : undefined}
            inputRef={inputRef}
            error={Boolean(error)}
            helperText={error ?? warning ?? trouble ?? helperText}
          />
        )}
      />
      <Button
        variant="outlined"
        sx={BESIDE_FIELD}
        disabled={disabled}
        onClick={() => setIsBrowsing(true)}
      >
        Browse
      </Button>
      {isBrowsing && (
        <StandardsPickerDialog
          classId={classId}
          taken={tags.map(({ id }) => id)}
          most={MOST_TAGS - tags.length}
          onPick={add}
          onClose={() => setIsBrowsing(false)}
        />
      )}
    </Box>
  );
}
