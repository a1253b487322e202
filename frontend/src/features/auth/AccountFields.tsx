// The fields of a new account.
import { z } from 'zod';
import { t } from '@/lib/words';
import { newPassword, PASSWORD_HINT } from '@/ui/forms/newPassword';
import { requiredEmail, requiredText } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';

export const accountSchema = z.object({
  name: requiredText('Full name'),
  email: requiredEmail,
  password: newPassword,
});

export const BLANK_ACCOUNT = { name: '', email: '', password: '' };

export function AccountFields({ emailHint }: { emailHint?: string }) {
  return (
    <>
      <TextInput name="name" label={t('Full name')} autoComplete="name" />
      <TextInput
        name="email"
        label={t('Email')}
        type="email"
        autoComplete="username"
        helperText={emailHint}
      />
      <TextInput
        name="password"
        label={t('Password')}
        type="password"
        autoComplete="new-password"
        helperText={t(PASSWORD_HINT)}
      />
    </>
  );
}
