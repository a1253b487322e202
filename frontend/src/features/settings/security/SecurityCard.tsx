// The Sign-in and Security part of Settings.
import { Alert, Divider, Stack } from '@mui/material';
import { useState } from 'react';
import { providerName } from '@/api/singleSignOn';
import { may } from '@/domain/accounts/roles';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { useSignInMethodsQuery } from '@/widgets/signIn/methodsApi';
import { RecoveryCodes } from '@/widgets/signIn/RecoveryCodes';
import { ApiTokens } from './ApiTokens';
import { NewToken } from './NewToken';
import { SchoolAccount } from './SchoolAccount';
import { ShownOnceDialog } from './ShownOnceDialog';
import { TwoStep } from './TwoStep';

export function SecurityCard({ user }: { user: Schemas['User'] }) {
  const { isDemo } = useClient();
  const query = useSignInMethodsQuery(undefined);
  // Secrets stay out of the store. They are held here so that neither Back nor a failed request
  // takes them off the screen.
  const [made, setMade] = useState<{ codes: string[]; outcome?: string } | null>(null);
  const [newToken, setNewToken] = useState<Schemas['NewApiToken'] | null>(null);
  const isStaff = may(user, 'workAtSchool');
  // A link begun in the demo would be made for whoever is really signed in on this browser.
  const mayLink = isStaff && !isDemo && providerName() !== null;

  return (
    <SectionCard title={t('Sign-in and Security')}>
      <Loaded query={query}>
        {(methods) => (
          <Stack spacing={2} divider={<Divider />}>
            <TwoStep methods={methods} onCodes={(codes, outcome) => setMade({ codes, outcome })} />
            {mayLink && <SchoolAccount methods={methods} />}
            {isStaff && <ApiTokens role={user.role} onMade={setNewToken} />}
          </Stack>
        )}
      </Loaded>
      {made && (
        <ShownOnceDialog
          title={t('Save your recovery codes')}
          closeLabel={t('I have saved them')}
          onClose={() => setMade(null)}
        >
          {made.outcome && (
            <Alert severity="success" role="status" sx={{ mb: 2 }}>
              {made.outcome}
            </Alert>
          )}
          <RecoveryCodes codes={made.codes} email={user.email} />
        </ShownOnceDialog>
      )}
      {newToken && (
        <ShownOnceDialog
          title="Copy your token"
          closeLabel="I have copied it"
          onClose={() => setNewToken(null)}
        >
          <NewToken {...newToken} />
        </ShownOnceDialog>
      )}
    </SectionCard>
  );
}
