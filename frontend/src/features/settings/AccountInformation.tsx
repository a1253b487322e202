// Facts about the account that the user cannot change here.
import { LinearProgress, Stack } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { formatBytes } from '@/lib/bytes';
import { capitalize } from '@/lib/text';
import { t } from '@/lib/words';
import { billingApi } from '@/sync/billingApi';
import { useStorageQuery } from '@/sync/storageApi';
import { useOffersPlans } from '@/sync/useOffersPlans';
import { Caption } from '@/ui/Caption';
import { Fact } from '@/ui/Fact';
import { SectionCard } from '@/ui/SectionCard';
import { SubscriptionFacts } from '@/widgets/billing/SubscriptionFacts';

export function AccountInformation({ user }: { user: Schemas['User'] }) {
  return (
    <SectionCard title={t('Account Information')}>
      <Stack spacing={1}>
        <Fact label={t('Role')}>
          {may(user, 'workAtSchool') ? capitalize(user.role) : t('Parent')}
        </Fact>
        {user.administratorRequested && (
          <Caption>Your request to be an administrator has not been approved yet.</Caption>
        )}
        {may(user, 'subscribe') && <Plan />}
        {may(user, 'teach') && <StorageUsed />}
      </Stack>
    </SectionCard>
  );
}

function Plan() {
  const { data: billing, isError } = billingApi.useBillingQuery(undefined);
  const offersPlans = useOffersPlans();
  if (!billing) return <Fact label="Plan">{isError ? 'Not available offline' : '…'}</Fact>;
  if (!offersPlans) return <Fact label="Plan">Provided by your school</Fact>;
  return (
    <>
      <SubscriptionFacts subscription={billing.subscription} />
      {!billing.planRequired && <Caption>Your school provides everything.</Caption>}
    </>
  );
}

function StorageUsed() {
  const { data: storage, isError } = useStorageQuery(undefined);
  if (!storage) return <Fact label="Storage used">{isError ? 'Not available offline' : '…'}</Fact>;
  const { usedBytes, limitBytes } = storage;
  return (
    <>
      <Fact label="Storage used">
        {formatBytes(usedBytes)} of {formatBytes(limitBytes)}
      </Fact>
      <LinearProgress
        aria-label="Storage used"
        variant="determinate"
        value={Math.min(100, (usedBytes / Math.max(1, limitBytes)) * 100)}
      />
    </>
  );
}
