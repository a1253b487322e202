// The page behind an administrator's invitation to link an account to a school account.
import { Typography } from '@mui/material';
import { useLocation, useSearchParams } from 'react-router-dom';
import { msg, t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { AuthCard } from './AuthCard';
import { AuthNotice } from './AuthNotice';
import { ProviderButton } from './ProviderButton';

const TITLE = msg('Link your school account');

export default function LinkAccountPage() {
  const token = useSearchParams()[0].get('token');
  const { pathname, search } = useLocation();
  const { isDemo } = useClient();
  if (isDemo) {
    return (
      <AuthNotice title={t(TITLE)}>
        {t('Linking needs a real account. Exit the demo first.')}
      </AuthNotice>
    );
  }
  if (!token) {
    return (
      <AuthNotice title={t(TITLE)}>
        {t('This link is incomplete. Open the whole link, or ask an administrator for a new one.')}
      </AuthNotice>
    );
  }
  return (
    <AuthCard
      title={t(TITLE)}
      text={t(
        'An administrator invites you to sign in to Teacher Toolkit with your school account. Your classes and records stay as they are.',
      )}
    >
      <ProviderButton isPrimary invitation={token} next={pathname + search} />
      <Typography variant="body2" color="textSecondary">
        {t(
          'Choose your own school account on the next page. From then on it opens your account here, in place of any that was linked before. This link works once.',
        )}
      </Typography>
    </AuthCard>
  );
}
