// The sign-in form: a password, the school's provider, or both.
import { Box, Button, Link, Stack } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { z } from 'zod';
import { request } from '@/api/http';
import { publicSettings } from '@/api/publicSettings';
import { providerName } from '@/api/singleSignOn';
import { msg, t, translator } from '@/lib/words';
import { CheckboxInput } from '@/ui/forms/CheckboxInput';
import { requiredEmail } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { AuthForm } from './AuthForm';
import { signInPage, useArrival } from './destination';
import { FooterLink } from './FooterLink';
import type { Step } from './gate';
import { ProviderButton } from './ProviderButton';
import { SignInNotice } from './SignInNotice';
import { WaysDivider } from './WaysDivider';

const INVITATION_PAGE = /^\/(invitation|link-account)\?/;

const schema = z.object({
  email: requiredEmail,
  password: z.string().min(1, 'Password is required'),
  remember: z.boolean(),
});

export function LoginForm(opening: { firstStep: Step | null; firstFailure?: string }) {
  const { from, trial } = useArrival();
  // Only the invitation's own page takes its token to the provider.
  const invitation = opening.firstFailure && from && INVITATION_PAGE.test(from) ? from : null;
  const isRequired = Boolean(publicSettings()?.providerRequired);
  const remember = <CheckboxInput name="remember" label={t('Remember me')} />;
  return (
    <AuthForm
      {...opening}
      title={t('Sign in')}
      subtitle={t('Welcome back to Teacher Toolkit.')}
      schema={schema}
      defaultValues={{ email: '', password: '', remember: false }}
      send={(body) => request('POST /api/auth/login', { body })}
      submitLabel={t('Sign in')}
      failureText={msg('Failed to sign in')}
      notice={
        invitation ? (
          <Link component={RouterLink} to={invitation}>
            {t('Back to your invitation')}
          </Link>
        ) : (
          <SignInNotice />
        )
      }
      lead={
        isRequired && (
          <>
            <Stack spacing={1}>
              <Provider isPrimary />
              {remember}
            </Stack>
            <WaysDivider>{t('Parents and guardians')}</WaysDivider>
          </>
        )
      }
      footer={
        <>
          {providerName() && !isRequired && <Provider />}
          {/* The demo is introduced in English only. */}
          {!translator && (
            <Button variant="outlined" size="large" component={RouterLink} to="/demo">
              Try Demo
            </Button>
          )}
          {publicSettings()?.registration === 'invitation' ? (
            <FooterLink
              question={t('New here?')}
              to="/invitation"
              label={t('Use your invitation')}
            />
          ) : (
            <FooterLink
              question={t('New here?')}
              to="/register"
              label={t('Create an account')}
              state={{ trial }}
            />
          )}
        </>
      }
    >
      <TextInput name="email" label={t('Email')} type="email" autoComplete="username" />
      <TextInput
        name="password"
        label={t('Password')}
        type="password"
        autoComplete="current-password"
      />
      <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between' }}>
        {!isRequired && remember}
        <Link
          component={RouterLink}
          to="/forgot-password"
          variant="body2"
          sx={{ alignSelf: 'center' }}
        >
          {t('Forgot your password?')}
        </Link>
      </Box>
    </AuthForm>
  );
}

/** It returns by way of /login, which knows where this user was when her sign-in ended. */
function Provider({ isPrimary }: { isPrimary?: boolean }) {
  const remember = useWatch<z.infer<typeof schema>, 'remember'>({ name: 'remember' });
  const { from } = useArrival();
  return <ProviderButton isPrimary={isPrimary} remember={remember} next={signInPage(from)} />;
}
