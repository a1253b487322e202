// Asks once for the password of the account that has the same address as her school account.
import { Link, Typography } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { t } from '@/lib/words';
import type { Finish } from './gate';
import { ProofForm } from './ProofForm';

interface LinkingStepProps {
  ticket: string;
  email: string;
  finish: Finish;
}

export function LinkingStep({ ticket, email, finish }: LinkingStepProps) {
  return (
    <>
      <ProofForm
        label={t('Teacher Toolkit password')}
        field={{ name: 'password', type: 'password', autoComplete: 'current-password' }}
        submitLabel={t('Link and sign in')}
        send={(password) => finish({ ticket, password })}
      >
        {/* Tells a password manager which password to offer. */}
        <input hidden readOnly autoComplete="username" value={email} />
      </ProofForm>
      <Typography variant="body2" color="textSecondary">
        <Link component={RouterLink} to="/forgot-password">
          {t('Forgot your password?')}
        </Link>{' '}
        {t('An administrator can also send you a link invitation, which needs no password.')}
      </Typography>
    </>
  );
}
