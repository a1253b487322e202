// A list of short texts, such as a lesson's objectives, with rows to add and remove.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, Button, FormHelperText, InputLabel, Stack } from '@mui/material';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { t } from '@/lib/words';
import { IconAction } from '../IconAction';
import { TextInput } from './TextInput';

interface TextListInputProps {
  name: string;
  label: string;
  /** 'Objective' names the rows 'Objective 1', 'Objective 2' and the button 'Add Objective'. */
  itemLabel: string;
}

type Lists = Record<string, string[] | undefined>;

export function TextListInput({ name, label, itemLabel }: TextListInputProps) {
  const { setValue, clearErrors, trigger, getFieldState } = useFormContext<Lists>();
  const formState = useFormState<Lists>({ name });
  const items = useWatch<Lists, string>({ name }) ?? [];
  const { error } = getFieldState(name, formState);
  const listError = error?.message ?? error?.root?.message;
  const group = useRef<HTMLFieldSetElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);

  function add() {
    flushSync(() => setValue(name, [...items, '']));
    if (listError) clearErrors(name);
    group.current?.querySelectorAll<HTMLElement>('textarea[name]')[items.length]?.focus();
  }

  function remove(index: number) {
    setValue(
      name,
      items.filter((_item, position) => position !== index),
    );
    if (formState.isSubmitted) void trigger(name);
    addButton.current?.focus();
  }

  return (
    <Box component="fieldset" ref={group} sx={{ m: 0, p: 0, border: 0, minWidth: 0 }}>
      <InputLabel component="legend" sx={{ p: 0 }}>
        {label}
      </InputLabel>
      <Stack spacing={1}>
        {items.map((_item, index) => (
          <Box key={index} sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5 }}>
            <TextInput
              name={`${name}.${index}`}
              label={`${itemLabel} ${index + 1}`}
              hideLabel
              wraps
            />
            <IconAction label={`Remove ${itemLabel} ${index + 1}`} onClick={() => remove(index)}>
              <Close />
            </IconAction>
          </Box>
        ))}
      </Stack>
      {listError && <FormHelperText error>{t(listError)}</FormHelperText>}
      <Button ref={addButton} size="small" startIcon={<Add />} onClick={add} sx={{ mt: 0.5 }}>
        Add {itemLabel}
      </Button>
    </Box>
  );
}
