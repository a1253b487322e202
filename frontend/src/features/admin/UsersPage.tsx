// Every account of the school, and invitations to new staff.
import PersonAddAltOutlined from '@mui/icons-material/PersonAddAltOutlined';
import { Button } from '@mui/material';
import { useState } from 'react';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { IssuedLinkNotice } from '@/ui/IssuedLinkNotice';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useUrlParam } from '@/ui/useUrlParam';
import { ViewDialog } from '@/ui/ViewDialog';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { AccountMenu } from './AccountMenu';
import { AccountsTable } from './AccountsTable';
import { adminApi } from './adminApi';
import { HandoverDialog } from './HandoverDialog';
import { InviteDialog } from './InviteDialog';
import { InviteListDialog } from './inviteList/InviteListDialog';
import { OpenInvitations } from './OpenInvitations';
import { RoleDialog } from './RoleDialog';
import { ROLES } from './roles';
import type { Opened } from './useAccountActions';
import { useFilter, usePage } from '@/ui/useListFilters';

const STATUSES = [
  { value: 'active', label: 'Active' },
  { value: 'waiting', label: 'Requests waiting' },
  { value: 'deactivated', label: 'Deactivated' },
];

export default function UsersPage() {
  const [search, setSearch] = useFilter('search');
  const [role, setRole] = useFilter('role');
  const [status, setStatus] = useFilter('status');
  const [page, setPage] = usePage();
  const query = adminApi.useAccountsQuery({ search, role, status, page });
  const [inviting, setInviting] = useUrlParam('invite');
  const [opened, open] = useState<Opened | null>(null);
  const close = () => open(null);
  const { confirmed, dialog: confirmDialog } = useConfirmed();

  const invite = (
    <Button
      variant="contained"
      startIcon={<PersonAddAltOutlined />}
      onClick={() => setInviting('one')}
    >
      Invite Staff
    </Button>
  );
  const inviteList = (
    <Button variant="outlined" onClick={() => setInviting('list')}>
      Invite from a List
    </Button>
  );
  const filters = (
    <>
      <SearchField
        label="Search name or email"
        placeholder="Search"
        value={search}
        onChange={setSearch}
      />
      <FilterSelect
        label="Filter by role"
        allLabel="All roles"
        options={ROLES}
        value={role}
        onChange={setRole}
      />
      <FilterSelect
        label="Filter by status"
        allLabel="Any status"
        options={STATUSES}
        value={status}
        onChange={setStatus}
      />
    </>
  );

  return (
    <Page
      title="Users"
      subtitle="Invite staff, and manage every account."
      primary={invite}
      actions={inviteList}
    >
      <SectionCard flush title="Accounts" action={filters}>
        <Loaded query={query}>
          {(paged) => (
            <>
              {paged.items.length === 0 ? (
                <EmptyState title="No accounts match" text="Try another search or filter." />
              ) : (
                <AccountsTable
                  accounts={paged.items}
                  actions={(account) => (
                    <AccountMenu account={account} open={open} confirmed={confirmed} />
                  )}
                />
              )}
              <Pager paged={paged} onChange={setPage} />
            </>
          )}
        </Loaded>
      </SectionCard>
      <OpenInvitations />

      {inviting === 'one' && <InviteDialog onInvited={open} onClose={() => setInviting(null)} />}
      {inviting === 'list' && <InviteListDialog onClose={() => setInviting(null)} />}
      {opened?.dialog === 'role' && <RoleDialog account={opened.account} onClose={close} />}
      {opened?.dialog === 'handover' && <HandoverDialog account={opened.account} onClose={close} />}
      {opened?.dialog === 'link' && (
        <ViewDialog title={opened.title} onClose={close}>
          <IssuedLinkNotice {...opened.made} />
        </ViewDialog>
      )}
      {confirmDialog}
    </Page>
  );
}
