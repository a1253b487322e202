// Says why the sign-in screen is showing, when the user did not ask for it.
import { Alert, AlertTitle, Button, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { forgetDeletedAccount, wasAccountDeleted } from '@/api/deletedAccount';
import { isKeptFromAccount, openAccount } from '@/api/demoMode';
import { endedSignIn } from '@/api/endedSignIn';
import { t } from '@/lib/words';
import { useArrival } from './destination';

export function SignInNotice() {
  const [isDeleted] = useState(wasAccountDeleted);
  const { accomplished } = useArrival();
  useEffect(forgetDeletedAccount, []);

  if (accomplished) {
    return (
      <Alert severity="success" role="status">
        <AlertTitle>{t(accomplished)}</AlertTitle>
        <Typography variant="body2">{t('Sign in to go on.')}</Typography>
      </Alert>
    );
  }
  if (isDeleted) {
    return (
      <Alert severity="success" role="status">
        <AlertTitle>{t('Your account has been deleted')}</AlertTitle>
        <Typography variant="body2">
          {t('Its own records and files are gone, and it is signed out on every device.')}
        </Typography>
      </Alert>
    );
  }
  if (isKeptFromAccount()) {
    return (
      <Alert severity="info" role="status">
        <AlertTitle>{t('You have left the demo')}</AlertTitle>
        <Typography variant="body2">
          {t('A real account is still signed in on this browser.')}
        </Typography>
        <Button
          variant="outlined"
          color="inherit"
          size="small"
          onClick={openAccount}
          sx={{ mt: 1 }}
        >
          {t('Open that account')}
        </Button>
      </Alert>
    );
  }
  if (!endedSignIn()) return null;
  return (
    <Alert severity="warning" role="status">
      <AlertTitle>{t('Your sign-in has ended')}</AlertTitle>
      <Typography variant="body2" gutterBottom>
        {t(
          'If you had unsent work, it is kept on this computer and comes back when you sign in here again.',
        )}
      </Typography>
      <Typography variant="body2">
        {t(
          'A sign-in ends when it expires, you are signed out from another device, your password changes, or an administrator deactivates your account. Your school may also have you sign in each day, or have a new rule for signing in.',
        )}
      </Typography>
    </Alert>
  );
}
