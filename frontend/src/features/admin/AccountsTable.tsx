// Accounts with their role, classes and status.
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { may } from '@/domain/accounts/roles';
import { capitalize } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { StatusChip } from '@/ui/StatusChip';
import type { Account } from './adminApi';

const BREAKS = { overflowWrap: 'anywhere' };

function standing({ status, administratorRequested }: Account) {
  if (status === 'deactivated') return <StatusChip label="Deactivated" />;
  if (status === 'pending') return <StatusChip label="Awaits approval" tone="warning" />;
  if (administratorRequested) return <StatusChip label="Asks to be admin" tone="warning" />;
  return <StatusChip label="Active" tone="success" />;
}

function signInOf({ hasSecondFactor, linkedEmail }: Account): string {
  const parts = [hasSecondFactor && 'Two-step on', linkedEmail && `Linked to ${linkedEmail}`];
  return parts.filter(Boolean).join(' · ');
}

const COLUMNS: Column<Account>[] = [
  {
    title: 'Name',
    cell: (account) => (
      <Box sx={BREAKS}>
        {account.name}
        <Caption>{account.email}</Caption>
        <Caption narrowOnly>{capitalize(account.role)}</Caption>
        <Caption narrowOnly>{signInOf(account)}</Caption>
      </Box>
    ),
  },
  { title: 'Role', wideOnly: true, cell: ({ role }) => capitalize(role) },
  {
    title: 'Classes',
    wideOnly: true,
    cell: (account) => (may(account, 'teach') ? account.classCount : ''),
  },
  { title: 'Sign-in', wideOnly: true, cell: (account) => <Caption>{signInOf(account)}</Caption> },
  { title: 'Status', cell: standing },
];

interface AccountsTableProps {
  accounts: Account[];
  actions: (account: Account) => ReactNode;
}

export function AccountsTable({ accounts, actions }: AccountsTableProps) {
  return (
    <DataTable
      label="Accounts"
      columns={COLUMNS}
      rows={accounts}
      rowKey={({ id }) => id}
      actions={actions}
    />
  );
}
