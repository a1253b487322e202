// Asks for the authenticator app's code, or for a recovery code.
import { Button, Typography } from '@mui/material';
import { useState } from 'react';
import { t } from '@/lib/words';
import type { Finish } from './gate';
import { ProofForm } from './ProofForm';

const APP_FIELD = {
  name: 'code',
  autoComplete: 'one-time-code',
  slotProps: { htmlInput: { inputMode: 'numeric', dir: 'ltr' } },
} as const;

const RECOVERY_FIELD = {
  name: 'recoveryCode',
  autoComplete: 'off',
  slotProps: { htmlInput: { autoCapitalize: 'none', spellCheck: false, dir: 'ltr' } },
} as const;

interface CodeStepProps {
  ticket: string;
  finish: Finish;
}

export function CodeStep({ ticket, finish }: CodeStepProps) {
  const [isRecovering, setIsRecovering] = useState(false);
  const label = isRecovering ? t('Recovery code') : t('Code');
  return (
    <>
      <ProofForm
        key={String(isRecovering)}
        label={label}
        field={isRecovering ? RECOVERY_FIELD : APP_FIELD}
        submitLabel={t('Verify')}
        send={(code) => finish({ ticket, code })}
      >
        <Typography color="textSecondary">
          {isRecovering
            ? t('Enter one of the recovery codes that you saved. Each works once.')
            : t('Enter the code from your authenticator app.')}
        </Typography>
      </ProofForm>
      <Button variant="outlined" onClick={() => setIsRecovering(!isRecovering)}>
        {isRecovering ? t('Use your app’s code instead') : t('Use a recovery code instead')}
      </Button>
      <Typography variant="body2" color="textSecondary">
        {t(
          'Lost your phone? Use a recovery code. If you have none, an administrator or whoever runs the server can reset your two-step verification.',
        )}
      </Typography>
    </>
  );
}
