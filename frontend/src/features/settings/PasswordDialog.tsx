// Changing the password or setting a first one, which signs out every other device.
import { Alert } from '@mui/material';
import { useDispatch } from 'react-redux';
import { z } from 'zod';
import { may } from '@/domain/accounts/roles';
import { msg, t } from '@/lib/words';
import { useClient, useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { newPassword, PASSWORD_HINT } from '@/ui/forms/newPassword';
import { TextInput } from '@/ui/forms/TextInput';
import { methodsChanged } from '@/widgets/signIn/methodsApi';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { tokensChanged } from './security/tokensApi';
import { useFirstStep } from './security/useFirstStep';

const setting = z
  .object({ newPassword, repeatedPassword: z.string() })
  .refine((form) => form.newPassword === form.repeatedPassword, {
    path: ['repeatedPassword'],
    error: msg('The two passwords differ'),
  });
const changing = setting.safeExtend({
  currentPassword: z.string().min(1, msg('Current password is required')),
});

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const client = useClient();
  const dispatch = useDispatch();
  const notify = useNotify();
  const isStaff = may(useUser(), 'workAtSchool');

  async function change({ currentPassword, newPassword }: z.infer<typeof changing>) {
    await client.request('POST /api/auth/password', { body: { currentPassword, newPassword } });
    dispatch(tokensChanged());
    notify(t('Password changed. Your other devices are signed out.'));
  }

  return (
    <FormDialog
      title={t('Change Password')}
      submitLabel={t('Change Password')}
      maxWidth="xs"
      schema={changing}
      defaultValues={{ currentPassword: '', newPassword: '', repeatedPassword: '' }}
      fieldOf={(refused) => (refused === 'currentPassword' ? refused : undefined)}
      onSubmit={change}
      onClose={onClose}
    >
      <TextInput
        name="currentPassword"
        label={t('Current password')}
        type="password"
        autoComplete="current-password"
      />
      <NewPasswordFields />
      {isStaff && (
        <Caption>
          This signs out your other devices, and revokes any API tokens that you have made.
        </Caption>
      )}
    </FormDialog>
  );
}

interface SetPasswordDialogProps {
  providerRequired: boolean;
  onClose: () => void;
}

/** She confirms before she types, because a visit to the provider would lose the password. */
export function SetPasswordDialog({ providerRequired, onClose }: SetPasswordDialogProps) {
  const client = useClient();
  const dispatch = useDispatch();
  const notify = useNotify();
  const { confirmed, confirmFirst, dialog } = useConfirmed();
  const isConfirmed = useFirstStep(confirmFirst, onClose);
  if (!isConfirmed) return dialog;

  async function set({ newPassword }: z.infer<typeof setting>) {
    await client.request('POST /api/auth/password', { body: { newPassword } });
    dispatch(methodsChanged());
    notify(t('Password set. Your other devices are signed out.'));
  }

  return (
    <>
      <FormDialog
        title={t('Set a Password')}
        submitLabel={t('Set Password')}
        maxWidth="xs"
        schema={setting}
        defaultValues={{ newPassword: '', repeatedPassword: '' }}
        onSubmit={(values) => confirmed(() => set(values))}
        onClose={onClose}
      >
        {providerRequired && (
          <Alert severity="info" role="note">
            A password will not sign you in while your school requires single sign-on. You can use
            it to confirm that it is you.
          </Alert>
        )}
        <NewPasswordFields />
      </FormDialog>
      {dialog}
    </>
  );
}

function NewPasswordFields() {
  return (
    <>
      <TextInput
        name="newPassword"
        label={t('New password')}
        type="password"
        autoComplete="new-password"
        helperText={t(PASSWORD_HINT)}
      />
      <TextInput
        name="repeatedPassword"
        label={t('New password again')}
        type="password"
        autoComplete="new-password"
      />
    </>
  );
}
