// The last step before an account is deleted.
import { Alert } from '@mui/material';
import { z } from 'zod';
import { noteDeletedAccount } from '@/api/deletedAccount';
import type { Role } from '@/domain/accounts/roles';
import { msg, t } from '@/lib/words';
import { forgetUser } from '@/sync/forgetUser';
import { useClient, useUser } from '@/sync/hooks';
import { FormDialog } from '@/ui/forms/FormDialog';
import { TextInput } from '@/ui/forms/TextInput';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';

const FOR_TEACHER =
  'Your own classes, students, grades, plans and files are deleted at once, with no trash and no undo. The school’s classes and students stay with the school, with their grades: a class has no teacher until an administrator gives it one. What another teacher also has stays with them. Download your data first if you may need it.';
const FOR_OFFICE =
  'Your account is deleted at once, with no undo. The students, contacts and classes that you entered stay with the school, and the audit log still names you for your changes. If you follow a child of your own here, that ends too. To come back, you need a new invitation.';
const FOR_PARENT = msg(
  'Your account is deleted at once, with no undo, and you stop seeing your children’s grades, homework and attendance. Their records stay with the school, and teachers keep the messages that you sent. To come back, you need a new invitation.',
);

const WARNINGS: Record<Role, string> = {
  teacher: FOR_TEACHER,
  administrator: FOR_TEACHER,
  office: FOR_OFFICE,
  parent: FOR_PARENT,
};

const withPassword = z.object({ currentPassword: z.string().min(1, 'Password is required') });
const withoutPassword = z.object({ currentPassword: z.string() });

interface DeleteAccountDialogProps {
  userId: string;
  hasPassword: boolean;
  onClose: () => void;
}

export function DeleteAccountDialog({ userId, hasPassword, onClose }: DeleteAccountDialogProps) {
  const client = useClient();
  const user = useUser();
  const { confirmed, dialog } = useConfirmed();

  async function deleteAccount(body: { currentPassword?: string }) {
    await client.signOutAfter(async () => {
      await client.request('POST /api/auth/delete-account', { body });
      forgetUser(userId);
      noteDeletedAccount();
    });
    return false;
  }

  return (
    <>
      <FormDialog
        title={t('Delete my account')}
        submitLabel={t('Delete for good')}
        destructive
        maxWidth="xs"
        schema={hasPassword ? withPassword : withoutPassword}
        defaultValues={{ currentPassword: '' }}
        onSubmit={hasPassword ? deleteAccount : () => confirmed(() => deleteAccount({}))}
        onClose={onClose}
      >
        {user && <Alert severity="error">{t(WARNINGS[user.role])}</Alert>}
        {hasPassword && (
          <TextInput
            name="currentPassword"
            label={t('Password')}
            type="password"
            autoComplete="off"
          />
        )}
      </FormDialog>
      {dialog}
    </>
  );
}
