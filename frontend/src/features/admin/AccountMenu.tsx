// The menu at the end of an account's row.
import { RowMenu } from '@/ui/RowMenu';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import type { Account } from './adminApi';
import { useAccountActions, type Opened } from './useAccountActions';

interface AccountMenuProps {
  account: Account;
  open: (opened: Opened) => void;
  confirmed: Confirmation['confirmed'];
}

export function AccountMenu({ account, open, confirmed }: AccountMenuProps) {
  const actions = useAccountActions(account, open, confirmed);
  return <RowMenu label={`Manage ${account.name}`} actions={actions} />;
}
