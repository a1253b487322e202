// A field of the scoring panel for a text that saves itself.
import { TextField } from '@mui/material';
import type { Ref } from 'react';
import type { useSavedText } from './useSavedText';

interface CommentFieldProps {
  label: string;
  showsLabel?: boolean;
  name?: string;
  saved: ReturnType<typeof useSavedText>;
  maxLength: number;
  inputRef?: Ref<HTMLTextAreaElement>;
}

export function CommentField(props: CommentFieldProps) {
  const { label, showsLabel, name, saved, maxLength, inputRef } = props;
  const isFull = saved.text.length >= maxLength;
  return (
    <TextField
      fullWidth
      multiline
      name={name}
      label={showsLabel && label}
      placeholder={showsLabel ? undefined : label}
      value={saved.text}
      inputRef={inputRef}
      error={isFull}
      helperText={isFull && `This holds at most ${maxLength.toLocaleString('en-US')} characters.`}
      onChange={(event) => saved.type(event.target.value)}
      onBlur={saved.onBlur}
      slotProps={{ htmlInput: { maxLength, 'aria-label': label } }}
    />
  );
}
