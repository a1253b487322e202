// Everyone's API tokens, which an administrator can revoke.
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { TokenTable } from '@/widgets/signIn/TokenTable';
import { securityApi, type StaffMember } from './api';

export function TokensCard({ staff }: { staff: StaffMember[] }) {
  const query = securityApi.useSchoolTokensQuery(undefined);
  const [revoke] = securityApi.useRevokeSchoolTokenMutation();
  return (
    <SectionCard flush title="API tokens" subtitle="A script with a token acts as its owner.">
      <Loaded query={query}>
        {(owned) =>
          owned.length === 0 ? (
            <EmptyState title="Nobody has a token" text="Staff make their own in Settings." />
          ) : (
            <TokenTable
              tokens={owned.map(({ token, ...owner }) => ({ ...token, ...owner }))}
              roleOf={({ ownerId }) => staff.find(({ id }) => id === ownerId)?.role ?? 'parent'}
              ownerOf={({ ownerName, ownerEmail }) => `${ownerName} (${ownerEmail})`}
              onRevoke={({ id }) => revoke(id).unwrap()}
            />
          )
        }
      </Loaded>
    </SectionCard>
  );
}
