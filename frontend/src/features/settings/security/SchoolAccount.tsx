// The link between the user's account and her account at the school's identity provider.
import { Button } from '@mui/material';
import { useEffect } from 'react';
import { providerAddress } from '@/api/singleSignOn';
import type { Schemas } from '@/domain/records/records';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useNotify } from '@/ui/feedback/useNotify';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { ButtonRow, SecurityPart } from './SecurityPart';
import { SensitiveActDialog } from './SensitiveActDialog';

const TITLE = 'School account';

interface SchoolAccountProps {
  methods: Schemas['SignInMethods'];
}

export function SchoolAccount({ methods }: SchoolAccountProps) {
  const notify = useNotify();
  const [returned, setReturned] = useUrlParam('returned');
  const { linkedEmail } = methods;

  // `useConfirmed` shows a refusal, so only a success is left to tell.
  useEffect(() => {
    if (returned !== 'link') return;
    if (linkedEmail) notify(`Linked. You can now sign in with ${linkedEmail}.`);
    setReturned(null);
  }, [returned, linkedEmail, notify, setReturned]);

  return linkedEmail ? <Linked methods={methods} email={linkedEmail} /> : <NotLinked />;
}

function NotLinked() {
  const attempt = useAttempt();
  const { confirmFirst, dialog } = useConfirmed();

  async function link() {
    if (!(await confirmFirst())) return;
    location.assign(providerAddress({ intent: 'link', next: '/settings?returned=link' }));
  }

  return (
    <SecurityPart
      title={TITLE}
      status={<StatusChip label="Not linked" />}
      about="Link your school account to sign in here with it, by single sign-on."
    >
      <ButtonRow>
        <Button variant="outlined" onClick={() => attempt({ run: link })}>
          Link School Account
        </Button>
      </ButtonRow>
      {dialog}
    </SecurityPart>
  );
}

function whyItStays({ providerRequired, hasPassword }: Schemas['SignInMethods']): string | null {
  if (providerRequired) return 'Your school requires single sign-on, so it cannot be unlinked.';
  return hasPassword ? null : 'It is your only way to sign in. To unlink it, set a password first.';
}

function Linked({ methods, email }: SchoolAccountProps & { email: string }) {
  const client = useClient();
  const notify = useNotify();
  const [dialog, open] = useUrlParam('dialog', '', { push: true });
  const reason = whyItStays(methods);

  async function unlink() {
    await client.request('DELETE /api/auth/identity');
    notify('Unlinked. Sign in with your password from now on.');
  }

  return (
    <SecurityPart
      title={TITLE}
      status={<StatusChip label="Linked" tone="success" />}
      about={`You can sign in with ${email}.`}
    >
      {reason ? (
        <Caption>{reason}</Caption>
      ) : (
        <ButtonRow>
          <Button variant="outlined" onClick={() => open('unlink')}>
            Unlink
          </Button>
        </ButtonRow>
      )}
      {dialog === 'unlink' && (
        <SensitiveActDialog
          title="Unlink your school account?"
          submitLabel="Unlink"
          destructive
          act={unlink}
          onClose={() => open(null)}
        >
          You will sign in with your email and password. Your records stay as they are.
        </SensitiveActDialog>
      )}
    </SecurityPart>
  );
}
