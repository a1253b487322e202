// The user's own two-step verification.
import { Alert, Button } from '@mui/material';
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { dayAt, formatDay } from '@/lib/dates';
import { msg, t, tc, tn } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { useNotify } from '@/ui/feedback/useNotify';
import { StatusChip } from '@/ui/StatusChip';
import { useUrlParam } from '@/ui/useUrlParam';
import { AuthenticatorDialog } from './AuthenticatorDialog';
import { ButtonRow, SecurityPart } from './SecurityPart';
import { SensitiveActDialog } from './SensitiveActDialog';

const TITLE = msg('Two-step verification');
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
    notify(t('Two-step verification is off. You can remove this account from your app.'));
  }

  return (
    <div>
      {secondFactor ? (
        <SecurityPart
          title={t(TITLE)}
          status={<StatusChip label={tc('two-step verification', 'On')} tone="success" />}
          about={t(
            'Signing in also takes a code from the authenticator app that you set up on {day}.',
            { day: formatDay(dayAt(secondFactor.enabledAt)) },
          )}
        >
          <CodesLeft count={secondFactor.recoveryCodesLeft} />
          <ButtonRow>
            <Button variant="outlined" onClick={() => open('recovery-codes')}>
              {t('New Recovery Codes')}
            </Button>
            <Button variant="outlined" onClick={() => open('two-step')}>
              {t('Move to a New Phone')}
            </Button>
            {!secondFactorRequired && (
              <Button color="error" onClick={() => open('two-step-off')}>
                {t('Turn Off')}
              </Button>
            )}
          </ButtonRow>
          {secondFactorRequired && (
            <Caption>
              {t('Your school requires it for your role, so it cannot be turned off.')}
            </Caption>
          )}
        </SecurityPart>
      ) : (
        <SecurityPart
          title={t(TITLE)}
          status={<StatusChip label={tc('two-step verification', 'Off')} />}
          about={t(
            'Ask for a code from an app on your phone at each sign-in, so that a stolen password is not enough.',
          )}
        >
          <ButtonRow>
            <Button variant="outlined" onClick={() => open('two-step')}>
              {t('Set Up Two-Step Verification')}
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
          title={t('Make new recovery codes?')}
          submitLabel={t('Make New Codes')}
          act={replaceCodes}
          onClose={close}
        >
          {t('The codes that you have now stop working.')}
        </SensitiveActDialog>
      )}
      {dialog === 'two-step-off' && secondFactor && (
        <SensitiveActDialog
          title={t('Turn off two-step verification?')}
          submitLabel={t('Turn Off')}
          destructive
          act={turnOff}
          onClose={close}
        >
          {t('Signing in will no longer ask for a code, and your recovery codes stop working.')}
        </SensitiveActDialog>
      )}
    </div>
  );
}

/** Without an answer, nobody knows whether the server has replaced her codes. */
function doubtCodes(failure: unknown): never {
  if (failure instanceof RequestError && failure.body) throw failure;
  throw new RequestError(
    t(
      'The new codes did not arrive, and your old ones may have stopped working. Make new codes again.',
    ),
  );
}

function CodesLeft({ count }: { count: number }) {
  const left =
    count === 0
      ? t('You have no recovery codes left.')
      : tn(count, 'You have {count} recovery code left.', 'You have {count} recovery codes left.');
  if (count > FEW_CODES) return <Caption>{left}</Caption>;
  return (
    <Alert severity="warning" role="status">
      {left} {t('Make new ones, or a lost phone could lock you out.')}
    </Alert>
  );
}
