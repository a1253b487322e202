// Turns two-step verification on, or moves it to another phone.
import { Alert } from '@mui/material';
import { useDispatch } from 'react-redux';
import { msg, t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { ViewDialog } from '@/ui/ViewDialog';
import { AuthenticatorSetup } from '@/widgets/signIn/AuthenticatorSetup';
import { forgetOffer, resumeOffer } from '@/widgets/signIn/keptOffer';
import { methodsChanged } from '@/widgets/signIn/methodsApi';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { useFirstStep } from './useFirstStep';

const TURNED_ON = msg('Two-step verification is on. Your other devices are signed out.');
const MOVED = msg(
  'Two-step verification has moved to this app. Your other devices are signed out.',
);
const CODES_LOST = msg(
  'Two-step verification is on, but your recovery codes did not arrive. Choose New Recovery Codes.',
);

interface AuthenticatorDialogProps {
  /** When the app that she has now was set up, if she has one. */
  enabledAt?: string;
  onCodes: (codes: string[], outcome: string) => void;
  onClose: () => void;
}

export function AuthenticatorDialog({ enabledAt, onCodes, onClose }: AuthenticatorDialogProps) {
  const client = useClient();
  const dispatch = useDispatch();
  const notify = useNotify();
  const { confirmed, dialog } = useConfirmed();
  const isMoving = enabledAt !== undefined;
  const askForOffer = async () =>
    resumeOffer(await client.request('POST /api/auth/second-factor/offer'), enabledAt);
  const offer = useFirstStep(() => confirmed(askForOffer), onClose);
  if (!offer) return dialog;

  /** The server may have turned it on, though its answer was lost. If not, the failure stands. */
  async function checkOutcome(failure: unknown): Promise<null> {
    const methods = await client.request('GET /api/auth/methods').catch(() => null);
    if (!methods?.secondFactor || methods.secondFactor.enabledAt === enabledAt) throw failure;
    return null;
  }

  const accept = async (code: string) => {
    const body = { offer: offer.offer, code };
    const answer = await client
      .request('PUT /api/auth/second-factor', { body })
      .catch(checkOutcome);
    forgetOffer();
    dispatch(methodsChanged());
    onClose();
    if (answer) onCodes(answer.recoveryCodes, t(isMoving ? MOVED : TURNED_ON));
    else notify({ message: t(CODES_LOST), severity: 'warning' });
  };

  return (
    <ViewDialog
      title={isMoving ? t('Move to a new phone') : t('Set up two-step verification')}
      closeLabel={t('Cancel')}
      ignoresBackdrop
      onClose={onClose}
    >
      {isMoving && (
        <Alert severity="info" role="note" sx={{ mb: 2 }}>
          {t(
            'Your old phone and your recovery codes work until you finish. Then you get new codes.',
          )}
        </Alert>
      )}
      <AuthenticatorSetup
        offer={offer}
        submitLabel={isMoving ? t('Use This App') : t('Turn On')}
        onCode={accept}
      />
    </ViewDialog>
  );
}
