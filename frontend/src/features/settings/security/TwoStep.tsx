// The user's own two-step verification.
import { Alert, Button } from '@mui/material';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { dayAt, formatDay } from '@/lib/dates';
import { plural } from '@/lib/text';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import { AuthenticatorDialog } from './AuthenticatorDialog';
import { ButtonRow, SecurityPart } from './SecurityPart';
import { SensitiveActDialog } from './SensitiveActDialog';

const TITLE = 'Two-step verification';
const FEW_CODES = 3;

interface TwoStepProps {
  methods: Schemas['SignInMethods'];
  onCodes: (codes: string[], outcome?: string) => void;
}

export function TwoStep({ methods, onCodes }: TwoStepProps) {
  const client = useClient();
  const notify = useNotify();
  const [dialog, open] = useUrlParam('dialog', '', { push: true });
  const close = () => open(null);
  const { secondFactor, secondFactorRequired } = methods;

  async function replaceCodes() {
    const answer = await client
      .request('POST /api/auth/second-factor/recovery-codes')
      .catch(doubtCodes);
    onCodes(answer.recoveryCodes);
  }

  async function turnOff() {
    await client.request('DELETE /api/auth/second-factor');
    notify('Two-step verification is off. You can remove this account from your app.');
  }

  return (
    <div>
      {secondFactor ? (
        <SecurityPart
          title={TITLE}
          status={<StatusChip label="On" tone="success" />}
          about={`Signing in also takes a code from the authenticator app that you set up on ${formatDay(dayAt(secondFactor.enabledAt))}.`}
        >
          <CodesLeft count={secondFactor.recoveryCodesLeft} />
          <ButtonRow>
            <Button variant="outlined" onClick={() => open('recovery-codes')}>
              New Recovery Codes
            </Button>
            <Button variant="outlined" onClick={() => open('two-step')}>
              Move to a New Phone
            </Button>
            {!secondFactorRequired && (
              <Button color="error" onClick={() => open('two-step-off')}>
                Turn Off
              </Button>
            )}
          </ButtonRow>
          {secondFactorRequired && (
            <Caption>Your school requires it for your role, so it cannot be turned off.</Caption>
          )}
        </SecurityPart>
      ) : (
        <SecurityPart
          title={TITLE}
          status={<StatusChip label="Off" />}
          about="Ask for a code from an app on your phone at each sign-in, so that a stolen password is not enough."
        >
          <ButtonRow>
            <Button variant="outlined" onClick={() => open('two-step')}>
              Set Up Two-Step Verification
            </Button>
          </ButtonRow>
        </SecurityPart>
      )}
      {dialog === 'two-step' && (
        <AuthenticatorDialog
          enabledAt={secondFactor?.enabledAt}
          onCodes={onCodes}
          onClose={close}
        />
      )}
      {dialog === 'recovery-codes' && secondFactor && (
        <SensitiveActDialog
          title="Make new recovery codes?"
          submitLabel="Make New Codes"
          act={replaceCodes}
          onClose={close}
        >
          The codes that you have now stop working.
        </SensitiveActDialog>
      )}
      {dialog === 'two-step-off' && secondFactor && (
        <SensitiveActDialog
          title="Turn off two-step verification?"
          submitLabel="Turn Off"
          destructive
          act={turnOff}
          onClose={close}
        >
          Signing in will no longer ask for a code, and your recovery codes stop working.
        </SensitiveActDialog>
      )}
    </div>
  );
}

/** Without an answer, nobody knows whether the server has replaced her codes. */
function doubtCodes(failure: unknown): never {
  if (failure instanceof RequestError && failure.body) throw failure;
  throw new RequestError(
    'The new codes did not arrive, and your old ones may have stopped working. Make new codes again.',
  );
}

function CodesLeft({ count }: { count: number }) {
  const left = `You have ${count === 0 ? 'no recovery codes' : plural(count, 'recovery code')} left.`;
  if (count > FEW_CODES) return <Caption>{left}</Caption>;
  return (
    <Alert severity="warning" role="status">
      {left} Make new ones, or a lost phone could lock you out.
    </Alert>
  );
}
