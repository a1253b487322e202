// How staff sign in: single sign-on, two-step verification, and everyone's API tokens.
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { TwoColumns } from '@/ui/TwoColumns';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { securityApi } from './api';
import { SingleSignOnCard } from './SingleSignOnCard';
import { StaffCard } from './StaffCard';
import { TokensCard } from './TokensCard';
import { TwoStepCard } from './TwoStepCard';

export default function SecurityPage() {
  const query = securityApi.useSignInRulesQuery(undefined);
  const confirmation = useConfirmed();
  return (
    <Page title="Sign-in & Security" subtitle="How staff sign in, and which scripts have access.">
      <Loaded query={query}>
        {(rules) => (
          <>
            <TwoColumns
              main={<SingleSignOnCard rules={rules} confirmation={confirmation} />}
              side={<TwoStepCard rules={rules} confirmation={confirmation} />}
            />
            <StaffCard rules={rules} />
            <TokensCard staff={rules.staff} />
          </>
        )}
      </Loaded>
      {confirmation.dialog}
    </Page>
  );
}
