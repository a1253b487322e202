// Sign Out, with a warning when edits or messages have not reached the server.
import LogoutOutlined from '@mui/icons-material/LogoutOutlined';
import { Divider, ListItemIcon, MenuItem } from '@mui/material';
import { plural } from '@/lib/text';
import { t, tn } from '@/lib/words';
import { useAppState, useClient, useUser } from '@/sync/hooks';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { unsentKeys } from '@/widgets/messages/waiting/keys';

export function SignOutItem() {
  const client = useClient();
  const user = useUser();
  const confirm = useConfirm();
  const { waiting, isOverflowing } = useAppState((state) => state.outbox);

  async function mayLeaveMessages() {
    const count = user ? unsentKeys(user.id).length : 0;
    if (count === 0) return true;
    return confirm({
      title: tn(count, '{count} message not sent yet', '{count} messages not sent yet'),
      message: t('What you wrote stays on this device, encrypted, until you next sign in here.'),
      confirmLabel: t('Sign Out'),
      cancelLabel: t('Stay signed in'),
    });
  }

  async function signOut() {
    const fate = isOverflowing
      ? 'This computer has no room to keep them, so signing out loses some.'
      : 'They stay on this computer, encrypted, and are sent when you next sign in here.';
    const mayLeave =
      waiting === 0 ||
      (await confirm({
        title: `${plural(waiting, 'edit')} not sent yet`,
        message: fate,
        confirmLabel: 'Sign Out',
        cancelLabel: 'Stay signed in',
      }));
    if (mayLeave && (await mayLeaveMessages())) await client.signOut();
  }

  return (
    <>
      <Divider component="li" />
      <MenuItem onClick={() => void signOut()}>
        <ListItemIcon>
          <LogoutOutlined />
        </ListItemIcon>
        {t('Sign Out')}
      </MenuItem>
    </>
  );
}
