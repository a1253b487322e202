// Asks for an invitation's link or code.
import { Alert, Button, Stack, TextField } from '@mui/material';
import { useState, type SyntheticEvent } from 'react';
import { useSearchParams } from 'react-router-dom';
import { t } from '@/lib/words';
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
      title={t('Use an invitation')}
      text={t('It comes from a teacher or the school, in an email or on a printed slip.')}
    >
      {problem && <Alert severity="error">{problem}</Alert>}
      <Stack component="form" spacing={2.5} onSubmit={submit}>
        <TextField
          required
          autoFocus
          label={t('Link or code')}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          helperText={t('The code has 10 letters and numbers. Capitals and dashes do not matter.')}
          slotProps={{
            htmlInput: {
              dir: 'ltr',
              autoCapitalize: 'none',
              autoCorrect: 'off',
              spellCheck: false,
            },
            inputLabel: { required: false },
          }}
        />
        <Button type="submit" variant="contained" size="large">
          {t('Continue')}
        </Button>
      </Stack>
    </AuthCard>
  );
}
