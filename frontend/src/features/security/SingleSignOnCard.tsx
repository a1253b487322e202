// Single sign-on: how to set it up, how it is set up, and whether staff must use it.
import { Alert, AlertTitle, Box, Button, Divider, Stack, Typography } from '@mui/material';
import { Code } from '@/ui/Code';
import { useConfirm } from '@/ui/feedback/useConfirm';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import type { Provider, Rules } from './api';
import { OpenRegistrationWarning } from './OpenRegistrationWarning';
import { RedirectAddress } from './RedirectAddress';
import { RequireProviderDialog } from './RequireProviderDialog';
import { ServerOptions } from './ServerOptions';
import { SetupTest } from './SetupTest';
import { TERMS } from './terms';
import { useChangeRules } from './useChangeRules';

interface CardProps {
  rules: Rules;
  confirmation: Confirmation;
}

function statusOf({ provider, providerRequired }: Rules) {
  if (!provider && providerRequired) return <StatusChip label="Not working" tone="error" />;
  if (!provider) return <StatusChip label="Not set up" />;
  return <StatusChip label={providerRequired ? 'Required for staff' : 'Optional'} tone="success" />;
}

export function SingleSignOnCard({ rules, confirmation }: CardProps) {
  const { provider, providerRequired, redirectAddress } = rules;
  return (
    <SectionCard
      title="Single sign-on"
      subtitle="Staff sign in with their school account."
      action={statusOf(rules)}
    >
      <Stack spacing={2}>
        {providerRequired && !provider && (
          <Alert severity="error">
            <AlertTitle>Staff cannot sign in</AlertTitle>
            Single sign-on is required, but the server was started without a provider. Start it with
            the options below, or let staff use their passwords again.
          </Alert>
        )}
        {providerRequired && !provider && <StopRequiring confirmation={confirmation} />}
        {provider && <OpenRegistrationWarning provider={provider} />}
        {provider ? <ProviderFacts provider={provider} /> : <ServerOptions />}
        <RedirectAddress address={redirectAddress} />
        {provider && (
          <>
            <Divider />
            <SetupTest />
            <Divider />
            <Requirement rules={rules} provider={provider} confirmation={confirmation} />
          </>
        )}
      </Stack>
    </SectionCard>
  );
}

function ProviderFacts({ provider: { issuer, clientId, domains } }: { provider: Provider }) {
  return (
    <Box component="dl" sx={TERMS}>
      <dt>Issuer</dt>
      <dd>{issuer}</dd>
      <dt>Client ID</dt>
      <dd>{clientId}</dd>
      <dt>Domains</dt>
      <dd>{domains.join(', ')}</dd>
    </Box>
  );
}

function Requirement({ rules, provider, confirmation }: CardProps & { provider: Provider }) {
  const [requiring, setRequiring] = useUrlParam('require');
  if (rules.providerRequired) {
    return (
      <>
        <Typography variant="body2">
          Staff cannot use a password, and their sign-ins end each night. If the provider is down,
          this command on the server lets an administrator in:{' '}
          <Code>teacher-toolkit admin sign-in-link --email ADDRESS</Code>
        </Typography>
        <StopRequiring confirmation={confirmation} />
      </>
    );
  }
  return (
    <>
      <Typography variant="body2">
        Staff can use either their school account or a password.
      </Typography>
      <div>
        <Button variant="contained" onClick={() => setRequiring('provider')}>
          Require for Staff…
        </Button>
      </div>
      {requiring && (
        <RequireProviderDialog
          provider={provider}
          staff={rules.staff}
          confirmation={confirmation}
          onClose={() => setRequiring(null)}
        />
      )}
    </>
  );
}

function StopRequiring({ confirmation }: { confirmation: Confirmation }) {
  const confirm = useConfirm();
  const { change, isSaving, refusal } = useChangeRules(confirmation);

  async function turnOff() {
    const isWanted = await confirm({
      title: 'Stop requiring single sign-on?',
      message:
        'Staff who have a password can use it again, even those whom the provider has suspended. Deactivate anyone who has left.',
      confirmLabel: 'Stop Requiring',
    });
    if (isWanted) await change({ providerRequired: false }, 'Staff can use a password again.');
  }

  return (
    <>
      <div>
        <Button variant="outlined" loading={isSaving} onClick={() => void turnOff()}>
          Stop Requiring
        </Button>
      </div>
      {refusal && <Alert severity="error">{refusal.message}</Alert>}
    </>
  );
}
