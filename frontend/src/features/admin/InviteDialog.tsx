// Inviting one member of staff.
import { z } from 'zod';
import { RequestError } from '@/api/http';
import { isObject } from '@/lib/values';
import { errorMessage } from '@/ui/forms/errorMessage';
import { FormDialog } from '@/ui/forms/FormDialog';
import { requiredEmail } from '@/ui/forms/rules';
import { TextInput } from '@/ui/forms/TextInput';
import { adminApi } from './adminApi';
import { RoleInput } from './RoleInput';
import { STAFF_ROLES, staffRole } from './roles';
import type { Opened } from './useAccountActions';

const CONFLICT = 409;

const schema = z.object({ email: requiredEmail, role: staffRole });

interface InviteDialogProps {
  onInvited: (opened: Opened) => void;
  onClose: () => void;
}

export function InviteDialog({ onInvited, onClose }: InviteDialogProps) {
  const [inviteStaff] = adminApi.useInviteStaffMutation();
  const [findAccounts] = adminApi.useLazyAccountsQuery();

  /** Says what to do if the address is a deactivated account's. Any other refusal stays as it is. */
  async function explain(refusal: unknown, email: string): Promise<never> {
    const isTaken = isObject(refusal) && refusal.status === CONFLICT;
    const filters = { search: email, status: 'deactivated' };
    const found = isTaken ? await findAccounts(filters) : null;
    const leaver = found?.data?.items.find((account) => account.email === email.toLowerCase());
    if (!leaver) throw new RequestError(errorMessage(refusal));
    throw new RequestError(
      `This address belongs to the deactivated account of ${leaver.name}. In that account’s menu, choose Reactivate if they are back, or Release address if the school has given it to someone new.`,
    );
  }

  async function invite(invitee: z.infer<typeof schema>) {
    const made = await inviteStaff(invitee)
      .unwrap()
      .catch((refusal: unknown) => explain(refusal, invitee.email));
    onInvited({ dialog: 'link', title: `Invitation for ${invitee.email}`, made });
  }

  return (
    <FormDialog
      title="Invite Staff"
      submitLabel="Invite"
      maxWidth="xs"
      draftKey="staffInvitation:new"
      schema={schema}
      defaultValues={{ email: '', role: 'teacher' }}
      onSubmit={invite}
      onClose={onClose}
    >
      <TextInput
        name="email"
        label="Email"
        type="email"
        helperText="Whoever uses the link gets the role below."
      />
      <RoleInput options={STAFF_ROLES} />
    </FormDialog>
  );
}
