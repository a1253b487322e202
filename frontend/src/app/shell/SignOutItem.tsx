// Sign Out, with a warning when edits have not reached the server.
import LogoutOutlined from '@mui/icons-material/LogoutOutlined';
import { Divider, ListItemIcon, MenuItem } from '@mui/material';
import { plural } from '@/lib/text';
import { t } from '@/lib/words';
import { useAppState, useClient } from '@/sync/hooks';
import { useConfirm } from '@/ui/feedback/useConfirm';

export function SignOutItem() {
  const client = useClient();
  const confirm = useConfirm();
  const { waiting, isOverflowing } = useAppState((state) => state.outbox);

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
    if (mayLeave) await client.signOut();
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
