// What requiring single sign-on will do and to whom, before it is turned on.
import { Box, Button, Stack, Typography } from '@mui/material';
import { useLocation } from 'react-router-dom';
import { providerAddress, providerName } from '@/api/singleSignOn';
import { useUser } from '@/sync/hooks';
import { Code } from '@/ui/Code';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { ViewDialog } from '@/ui/ViewDialog';
import type { Confirmation } from '@/widgets/signIn/useConfirmed';
import { noteLeavingToConfirm } from '@/widgets/signIn/useProviderReturn';
import type { Provider, StaffMember } from './api';
import { NameList } from './NameList';
import { linkStateOf, type LinkState } from './readiness';
import { RefusalAlert } from './RefusalAlert';
import { useChangeRules } from './useChangeRules';

interface RequireProviderDialogProps {
  provider: Provider;
  staff: StaffMember[];
  confirmation: Confirmation;
  onClose: () => void;
}

export function RequireProviderDialog(props: RequireProviderDialogProps) {
  const { provider, staff, confirmation, onClose } = props;
  const user = useUser();
  const { change, isSaving, refusal } = useChangeRules(confirmation);
  const staffWho = (state: LinkState) => staff.filter((it) => linkStateOf(it, provider) === state);
  const linked = staffWho('linked');

  async function turnOn() {
    const done = 'Staff must now use single sign-on.';
    if (await change({ providerRequired: true }, done)) onClose();
  }

  const submit = (
    <Button variant="contained" loading={isSaving} onClick={() => void turnOn()}>
      Require for Staff
    </Button>
  );
  const remedy = refusal?.code === 'own_provider_first' && (
    <OwnSignInButton
      isLinked={linked.some(({ id }) => id === user?.id)}
      confirmation={confirmation}
    />
  );
  return (
    <ViewDialog
      title="Require single sign-on?"
      closeLabel="Cancel"
      actions={submit}
      onClose={onClose}
    >
      <Stack spacing={2}>
        <Box component="ul" sx={{ m: 0, pl: 2.5, typography: 'body2', '& li + li': { mt: 0.5 } }}>
          <li>
            Staff who signed in with a password are signed out at once. Their unsent edits are kept.
          </li>
          <li>From then on, a staff sign-in ends each night at 3:00.</li>
          <li>
            An API token works only while its owner’s last single sign-on lasts. One that imports
            the roster has 30 days more.
          </li>
          <li>Families keep their passwords.</li>
          <li>
            If the provider is down, this command on the server lets an administrator in:{' '}
            <Code>{`teacher-toolkit admin sign-in-link --email ${user?.email ?? ''}`}</Code>
          </li>
        </Box>
        <Typography variant="body2">
          Linked to a school account: {linked.length} of {staff.length} staff.
        </Typography>
        <NameList
          heading="Need a link invitation"
          text={`Their addresses are not at ${provider.domains.join(' or ')}. They cannot sign in until you invite them to link, under Users.`}
          staff={staffWho('needsInvitation')}
        />
        <NameList
          heading="Not linked yet"
          text="They link at their first single sign-on, and may be asked for their password once. Anyone whose school account has another address needs a link invitation."
          staff={staffWho('linksAtSignIn')}
        />
        {refusal && <RefusalAlert message={refusal.message} remedy={remedy} />}
      </Stack>
    </ViewDialog>
  );
}

interface OwnSignInButtonProps {
  isLinked: boolean;
  confirmation: Confirmation;
}

/** Goes through the provider and comes back to this dialog, which is in the URL. */
function OwnSignInButton({ isLinked, confirmation }: OwnSignInButtonProps) {
  const { pathname, search } = useLocation();
  const attempt = useAttempt();

  async function leave() {
    if (!isLinked && !(await confirmation.confirmFirst())) return;
    noteLeavingToConfirm();
    const intent = isLinked ? 'confirm' : 'link';
    location.assign(providerAddress({ intent, next: pathname + search }));
  }

  return (
    <Button color="inherit" variant="outlined" onClick={() => attempt({ run: leave })}>
      Sign in with {providerName() ?? 'your school account'}
    </Button>
  );
}
