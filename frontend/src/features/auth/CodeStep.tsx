// Asks for the authenticator app's code, or for a recovery code.
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import type { Finish } from './gate';
import { ProofForm } from './ProofForm';

const APP_FIELD = {
  name: 'code',
  autoComplete: 'one-time-code',
  slotProps: { htmlInput: { inputMode: 'numeric' } },
} as const;

const RECOVERY_FIELD = {
  name: 'recoveryCode',
  autoComplete: 'off',
  slotProps: { htmlInput: { autoCapitalize: 'none', spellCheck: false } },
} as const;

interface CodeStepProps {
  ticket: string;
  words: string;
  finish: Finish;
}

export function CodeStep({ ticket, words, finish }: CodeStepProps) {
  const [isRecovering, setIsRecovering] = useState(false);
  const label = isRecovering ? 'Recovery code' : 'Code';
  return (
    <>
      <ProofForm
        key={label}
        label={label}
        field={isRecovering ? RECOVERY_FIELD : APP_FIELD}
        submitLabel="Verify"
        send={(code) => finish({ ticket, code })}
      >
        <Typography color="textSecondary">
          {isRecovering
            ? 'Enter one of the recovery codes that you saved. Each works once.'
            : words}
        </Typography>
      </ProofForm>
      <Button variant="outlined" onClick={() => setIsRecovering(!isRecovering)}>
        {isRecovering ? 'Use your app’s code instead' : 'Use a recovery code instead'}
      </Button>
      <Typography variant="body2" color="textSecondary">
        Lost your phone? Use a recovery code. If you have none, an administrator or whoever runs the
        server can reset your two-step verification.
      </Typography>
    </>
  );
}
