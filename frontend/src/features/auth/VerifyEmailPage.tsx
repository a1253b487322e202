// The page behind the link that confirms an address: a new account's, or the new one of an old account.
import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { request } from '@/api/http';
import { providerName } from '@/api/singleSignOn';
import { msg, t } from '@/lib/words';
import { useAppState } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { TextInput } from '@/ui/forms/TextInput';
import { AuthForm } from './AuthForm';
import { FooterLink } from './FooterLink';
import { causeOf } from './gate';

const withPassword = z.object({ password: z.string().min(1, 'Password is required') });
const withoutPassword = z.object({ password: z.string() });

const SUBTITLES = {
  own: msg('Confirm that this address is yours, to sign in with it from now on.'),
  other: msg(
    'This link is for another account than the one that is signed in here. Enter that account’s password. If it has none, sign out and open the link again.',
  ),
  nobody: msg('Enter your account’s password to confirm that this address is yours.'),
};

export default function VerifyEmailPage() {
  const token = useSearchParams()[0].get('token') ?? '';
  const isSignedIn = useAppState((state) => state.connection.signIn === 'active');
  const notify = useNotify();
  const [isForOther, setIsForOther] = useState(false);
  const signedInAs = isForOther ? 'other' : 'own';
  const holder = isSignedIn ? signedInAs : 'nobody';
  const needsPassword = holder !== 'own';

  async function send({ password }: { password: string }) {
    const body = needsPassword ? { token, password } : { token };
    try {
      return await request('POST /api/auth/verify-email', { body });
    } catch (error) {
      if (causeOf(error)?.code === 'not_the_accounts_password') setIsForOther(true);
      throw error;
    }
  }

  return (
    <AuthForm
      // The form starts afresh when it turns out to need a password.
      key={String(isSignedIn && isForOther)}
      title={t('Confirm your email')}
      subtitle={t(SUBTITLES[holder])}
      schema={needsPassword ? withPassword : withoutPassword}
      defaultValues={{ password: '' }}
      send={send}
      destination={isSignedIn ? '/settings' : undefined}
      onSignedIn={({ email }) => notify(t('Confirmed. You sign in as {email}.', { email }))}
      accomplished={msg('Your email address is confirmed.')}
      submitLabel={needsPassword ? t('Confirm and sign in') : t('Confirm')}
      failureText={msg('Failed to confirm the address')}
      footer={
        isSignedIn ? (
          <FooterLink question={t('Old link?')} to="/settings" label={t('Ask again in Settings')} />
        ) : (
          <VisitorsLinks />
        )
      }
    >
      {needsPassword && (
        <TextInput
          name="password"
          label={t('Password')}
          type="password"
          autoComplete="current-password"
        />
      )}
    </AuthForm>
  );
}

function VisitorsLinks() {
  const { pathname, search } = useLocation();
  return (
    <>
      {providerName() && (
        <FooterLink
          question={t('No password, only a school account?')}
          to="/login"
          label={t('Sign in first')}
          state={{ from: pathname + search }}
        />
      )}
      <FooterLink
        question={t('Old link, or forgot your password?')}
        to="/forgot-password"
        label={t('Set a new one')}
      />
    </>
  );
}
