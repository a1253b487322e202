// Asking for a link that sets a new password.
import { z } from 'zod';
import { request } from '@/api/http';
import { msg, t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { usePublicSchool } from '@/sync/usePublicSchool';
import { requiredEmail } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { Spinner } from '@/ui/Spinner';
import { SupportContact } from '@/ui/SupportContact';
import { AuthForm } from './AuthForm';
import { AuthNotice } from './AuthNotice';
import { FooterLink } from './FooterLink';

const TITLE = msg('Forgot your password?');
const schema = z.object({ email: requiredEmail });

export default function ForgotPasswordPage() {
  const { isDemo } = useClient();
  const school = usePublicSchool();
  if (school === undefined) return <Spinner />;
  if (isDemo || school?.sendsMail === false) {
    return (
      <AuthNotice title={t(TITLE)}>
        {t(
          'This site does not send email. Ask your school’s administrator for a link that sets a new password.',
        )}
        <SupportContact details={school?.pages} />
      </AuthNotice>
    );
  }

  return (
    <AuthForm
      title={t(TITLE)}
      subtitle={t('Enter your email to get a link that sets a new one.')}
      schema={schema}
      defaultValues={{ email: '' }}
      send={(body) => request('POST /api/auth/forgot-password', { body })}
      submitLabel={t('Send reset link')}
      failureText={msg('Failed to ask for a link')}
      doneTitle={t('Check your email')}
      doneText={msg(
        'If an account has that address, a link is on its way. It works once, within two hours. If nothing comes, ask your school’s administrator.',
      )}
      footer={<FooterLink question={t('Remembered it?')} to="/login" label={t('Sign in')} />}
    >
      <TextInput name="email" label={t('Email')} type="email" autoComplete="username" />
    </AuthForm>
  );
}
