// The page behind a reset link, whether it came by mail or from an administrator.
import { useSearchParams } from 'react-router-dom';
import { z } from 'zod';
import { request } from '@/api/http';
import { newPassword, PASSWORD_HINT } from '@/ui/forms/newPassword';
import { TextInput } from '@/ui/forms/TextInput';
import { AuthForm } from './AuthForm';
import { FooterLink } from './FooterLink';

const schema = z.object({ password: newPassword });

export default function ResetPasswordPage() {
  const [params] = useSearchParams();
  return (
    <AuthForm
      title="Set a new password"
      subtitle="This signs you out everywhere else, and revokes any API tokens that you have made."
      schema={schema}
      defaultValues={{ password: '' }}
      send={({ password }) =>
        request('POST /api/auth/reset-password', {
          body: { token: params.get('token') ?? '', password },
        })
      }
      accomplished="Your new password is set."
      submitLabel="Set password"
      failureText="Failed to set the password"
      footer={
        <FooterLink question="Link not working?" to="/forgot-password" label="Get a new one" />
      }
    >
      <TextInput
        name="password"
        label="New password"
        type="password"
        autoComplete="new-password"
        helperText={PASSWORD_HINT}
      />
    </AuthForm>
  );
}
