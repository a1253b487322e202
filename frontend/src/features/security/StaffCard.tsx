// Each member of staff, with her two-step verification and her link to a school account.
import { Box, Link } from '@mui/material';
import { Link as RouterLink } from 'react-router-dom';
import { sealSearch } from '@/lib/sealing/pageKey';
import { capitalize, matches } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import type { Provider, Rules, StaffMember } from './api';
import { linkStateOf, mustHaveTwoStep } from './readiness';

/** The API tokens are under this card, and must stay within reach. */
const PAGE_SIZE = 10;

const NO_TWO_STEP = { value: 'no-two-step', label: 'No two-step verification' };
const LINK_FILTERS = [
  { value: 'not-linked', label: 'Not linked' },
  { value: 'needs-invitation', label: 'Needs a link invitation' },
];

function passes(filter: string, member: StaffMember, provider: Provider | null): boolean {
  if (filter === NO_TWO_STEP.value) return !member.hasSecondFactor;
  if (!provider) return true;
  if (filter === 'not-linked') return !member.linkedEmail;
  if (filter === 'needs-invitation') return linkStateOf(member, provider) === 'needsInvitation';
  return true;
}

function nameCell({ name, email, role }: StaffMember) {
  const inUsers = `/admin/users?search=${encodeURIComponent(sealSearch(email))}`;
  return (
    <>
      <Link component={RouterLink} to={inUsers} color="inherit" underline="hover">
        {name}
      </Link>
      <Caption>
        {capitalize(role)} · {email}
      </Caption>
    </>
  );
}

function twoStepCell(member: StaffMember, { secondFactorRule }: Rules) {
  if (member.hasSecondFactor) return <StatusChip label="On" tone="success" />;
  if (!mustHaveTwoStep(member, secondFactorRule)) return 'Off';
  return <StatusChip label="To set up" tone="warning" />;
}

function linkCell(member: StaffMember, provider: Provider) {
  const state = linkStateOf(member, provider);
  if (state === 'linksAtSignIn') return 'Not linked';
  if (state === 'needsInvitation') return <StatusChip label="Needs invitation" tone="warning" />;
  return (
    <Box sx={{ overflowWrap: 'anywhere' }}>
      <StatusChip label="Linked" tone="success" />
      <Caption>{member.linkedEmail}</Caption>
    </Box>
  );
}

function columnsFor(rules: Rules): Column<StaffMember>[] {
  const { provider } = rules;
  const columns: Column<StaffMember>[] = [
    { title: 'Name', cell: nameCell },
    { title: 'Two-step', cell: (member) => twoStepCell(member, rules) },
  ];
  if (provider) columns.push({ title: 'School account', cell: (it) => linkCell(it, provider) });
  return columns;
}

function summaryOf({ staff, provider }: Rules): string {
  const withTwoStep = staff.filter(({ hasSecondFactor }) => hasSecondFactor).length;
  const linked = staff.filter(({ linkedEmail }) => linkedEmail).length;
  const twoStep = `${withTwoStep} of ${staff.length} with two-step verification`;
  return provider ? `${twoStep} · ${linked} linked` : twoStep;
}

export function StaffCard({ rules }: { rules: Rules }) {
  const { staff, provider } = rules;
  const [search, setSearch] = useFilter('search');
  const [filter, setFilter] = useFilter('show');
  const found = staff
    .filter((member) => passes(filter, member, provider))
    .filter(({ name, email }) => matches(search, name, email));
  const { shown, pager } = usePagedRows(found, PAGE_SIZE);

  const filters = (
    <>
      <SearchField label="Search staff" placeholder="Search" value={search} onChange={setSearch} />
      <FilterSelect
        label="Show who is not ready"
        allLabel="All staff"
        options={provider ? [NO_TWO_STEP, ...LINK_FILTERS] : [NO_TWO_STEP]}
        value={filter}
        onChange={setFilter}
      />
    </>
  );
  return (
    <SectionCard flush title="Staff" subtitle={summaryOf(rules)} action={filters}>
      {found.length === 0 ? (
        <EmptyState title="Nobody matches" />
      ) : (
        <DataTable label="Staff" columns={columnsFor(rules)} rows={shown} rowKey={({ id }) => id} />
      )}
      <Pager {...pager} />
    </SectionCard>
  );
}
