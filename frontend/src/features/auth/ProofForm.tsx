// A step's one field, with the server's refusal beside it.
import { Button, Stack, TextField, type TextFieldProps } from '@mui/material';
import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { t } from '@/lib/words';
import { errorMessage } from '@/ui/forms/errorMessage';

interface ProofFormProps {
  label: string;
  field: Pick<TextFieldProps, 'name' | 'type' | 'autoComplete' | 'slotProps'>;
  submitLabel: string;
  send: (typed: string) => Promise<void>;
  children?: ReactNode;
}

export function ProofForm({ label, field, submitLabel, send, children }: ProofFormProps) {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isSending, setIsSending] = useState(false);
  const input = useRef<HTMLInputElement>(null);

  function refuse(words: string) {
    setProblem(words);
    input.current?.focus();
    input.current?.select();
  }

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!typed.trim()) {
      refuse(`${label} is required`);
      return;
    }
    setProblem(undefined);
    setIsSending(true);
    await send(typed).catch((error: unknown) => refuse(errorMessage(error)));
    setIsSending(false);
  }

  return (
    <Stack component="form" noValidate useFlexGap spacing={2.5} onSubmit={(it) => void submit(it)}>
      {children}
      <TextField
        {...field}
        autoFocus
        label={label}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        inputRef={input}
        error={Boolean(problem)}
        helperText={problem && <span role="alert">{t(problem)}</span>}
      />
      <Button type="submit" variant="contained" size="large" loading={isSending}>
        {submitLabel}
      </Button>
    </Stack>
  );
}
