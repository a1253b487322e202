// Asks for an invitation's link or code.
import { Alert, Button, Stack, TextField } from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { AuthCard } from './AuthCard';
import { tokenIn } from './invitationWords';

/** `problem` is why the code in the address did not work. */
export function InvitationCodeForm({ problem }: { problem?: string }) {
  const [params, setParams] = useSearchParams();
  const [typed, setTyped] = useState(params.get('token') ?? '');

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    setParams({ token: tokenIn(typed) });
  }

  return (
    <AuthCard
      title="Use an invitation"
      text="It comes from a teacher or the school, in an email or on a printed slip."
    >
      {problem && <Alert severity="error">{problem}</Alert>}
      <Stack component="form" spacing={2.5} onSubmit={submit}>
        <TextField
          required
          autoFocus
          label="Link or code"
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          helperText="Capital and small letters are different."
          slotProps={{
            htmlInput: { autoCapitalize: 'none', spellCheck: false },
            inputLabel: { required: false },
          }}
        />
        <Button type="submit" variant="contained" size="large">
          Continue
        </Button>
      </Stack>
    </AuthCard>
  );
}
