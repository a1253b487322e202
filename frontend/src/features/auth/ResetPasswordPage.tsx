// The page behind a reset link, whether it came by mail or from an administrator.
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { request } from '@/api/http';
import { msg, t } from '@/lib/words';
import { newPassword, PASSWORD_HINT } from '@/ui/forms/newPassword';
import { TextInput } from '@/ui/forms/TextInput';
import { AuthForm } from './AuthForm';
import { FooterLink } from './FooterLink';

const schema = z.object({ password: newPassword });

export default function ResetPasswordPage() {
  const [params] = useSearchParams();
  return (
    <AuthForm
      title={t('Set a new password')}
      subtitle={t(
        'This signs you out everywhere else, and revokes any API tokens that you have made.',
      )}
      schema={schema}
      defaultValues={{ password: '' }}
      send={({ password }) =>
        request('POST /api/auth/reset-password', {
          body: { token: params.get('token') ?? '', password },
        })
      }
      accomplished={msg('Your new password is set.')}
      submitLabel={t('Set password')}
      failureText={msg('Failed to set the password')}
      footer={
        <FooterLink
          question={t('Link not working?')}
          to="/forgot-password"
          label={t('Get a new one')}
        />
      }
    >
      <TextInput
        name="password"
        label={t('New password')}
        type="password"
        autoComplete="new-password"
        helperText={t(PASSWORD_HINT)}
      />
    </AuthForm>
  );
}
