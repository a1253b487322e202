// Changing another person's role.
import { z } from 'zod';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { FormDialog } from '@/ui/forms/FormDialog';
import { adminApi, type Account } from './adminApi';
import { withCharges } from './withCharges';
import { RoleInput } from './RoleInput';
import { ROLES } from './roles';

const schema = z.object({ role: z.enum(['teacher', 'administrator', 'office', 'parent']) });

export function RoleDialog({ account, onClose }: { account: Account; onClose: () => void }) {
  const [changeRole] = adminApi.useChangeRoleMutation();
  const notify = useNotify();

  async function save({ role }: z.infer<typeof schema>) {
    if (role === account.role) return;
    const pending = await changeRole({ id: account.id, role }).unwrap();
    notify(withCharges(`The role of ${account.name} is now ${role}.`, pending));
  }

  return (
    <FormDialog
      title={`Change the role of ${account.name}`}
      maxWidth="xs"
      schema={schema}
      defaultValues={{ role: account.role }}
      onSubmit={save}
      onClose={onClose}
    >
      <RoleInput options={ROLES} />
      <Caption>
        Any API token of theirs is paused for whatever the new role may not do. If the school
        requires single sign-on or two-step verification of the new role, they may be signed out
        until they use it.
      </Caption>
    </FormDialog>
  );
}
