// The actions that an administrator can take on one account, given its current state.
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { useUser } from '@/sync/hooks';
import { usePublicSchool } from '@/sync/usePublicSchool';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import { adminApi, type Account } from './adminApi';
import { useSignInActions } from './useSignInActions';
import { withCharges } from './withCharges';

export type Opened =
  | { dialog: 'role' | 'handover'; account: Account }
  | { dialog: 'link'; title: string; made: Schemas['AccountLink'] };

/** Each key is a menu item's label, and its value is the click handler. */
type Actions = Record<string, () => void>;

export function useAccountActions(
  account: Account,
  open: (opened: Opened) => void,
  confirmed: Confirmation['confirmed'],
): Actions {
  const { id, name, email } = account;
  const isOwn = useUser()?.id === id;
  const attempt = useAttempt();
  const notify = useNotify();
  const takesPayments = usePublicSchool()?.takesPayments;
  const [changeRole] = adminApi.useChangeRoleMutation();
  const [changeStatus] = adminApi.useChangeAccountStatusMutation();
  const [declineAdministrator] = adminApi.useDeclineAdministratorMutation();
  const [releaseAddress] = adminApi.useReleaseAddressMutation();
  const [makeResetLink] = adminApi.useMakeResetLinkMutation();
  const signInActions = useSignInActions(account, confirmed, (made) =>
    open({ dialog: 'link', title: `Link invitation for ${name}`, made }),
  );

  const setActive = (active: boolean) => () => changeStatus({ id, active }).unwrap();

  function promote() {
    const message = `Make ${name} (${email}) an administrator? They will see every student’s record.`;
    attempt({
      question: { message, confirmLabel: 'Approve' },
      run: () => changeRole({ id, role: 'administrator' }).unwrap(),
      done: `${name} is now an administrator.`,
    });
  }

  function decline() {
    attempt({ run: () => declineAdministrator(id).unwrap(), done: `${name} stays a teacher.` });
  }

  function reset() {
    const message = `Whoever holds the link can set a new password for ${name}, who is told that it was made.`;
    attempt({
      question: { title: 'Make a reset link?', message, confirmLabel: 'Make Link' },
      run: async () => {
        const made = await makeResetLink(id).unwrap();
        open({ dialog: 'link', title: `Reset link for ${name}`, made });
      },
    });
  }

  function deactivate() {
    const charges = takesPayments ? ' A plan that they pay for is canceled.' : '';
    const tokens = may(account, 'workAtSchool')
      ? ' Any API tokens of theirs are revoked for good, so scripts that use them stop.'
      : '';
    const message = `Deactivate ${name}? They are signed out everywhere at once. Their classes and records stay.${tokens}${charges}`;
    attempt({
      question: { message, confirmLabel: 'Deactivate', destructive: true },
      run: async () => notify(withCharges(`${name} is deactivated.`, await setActive(false)())),
    });
  }

  function release() {
    const message = `Do this if the school has given ${email} to someone new. You can then invite them, and they start with an empty account.\n\nThe account of ${name} keeps its classes and records, under an address that receives no mail. This cannot be undone.`;
    attempt({
      question: {
        title: 'Release this address?',
        message,
        confirmLabel: 'Release',
        destructive: true,
      },
      run: () => releaseAddress(id).unwrap(),
      done: `${email} is free. You can now invite its new owner.`,
    });
  }

  const admit = () => attempt({ run: setActive(true), done: `${name} can now sign in.` });
  const turnAway = () => attempt({ run: setActive(false), done: `${name} is declined.` });
  const handover: Actions =
    account.classCount > 0
      ? { 'Hand over classes': () => open({ dialog: 'handover', account }) }
      : {};

  if (isOwn) return handover;
  if (account.status === 'pending')
    return { 'Approve account': admit, 'Decline account': turnAway };
  if (account.status === 'deactivated') {
    const isReleased = email.endsWith('.invalid');
    return { Reactivate: admit, ...handover, ...(!isReleased && { 'Release address': release }) };
  }
  return {
    ...(account.administratorRequested && {
      'Approve as administrator': promote,
      'Decline request': decline,
    }),
    'Change role': () => open({ dialog: 'role', account }),
    ...handover,
    'Make a reset link': reset,
    ...signInActions,
    Deactivate: deactivate,
  };
}
