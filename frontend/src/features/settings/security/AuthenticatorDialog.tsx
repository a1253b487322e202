// Turns two-step verification on, or moves it to another phone.
import { Alert } from '@mui/material';
import { useDispatch } from 'react-redux';
import { useClient } from '@/sync/hooks';
import { useNotify } from '@/ui/feedback/useNotify';
import { ViewDialog } from '@/ui/ViewDialog';
import { AuthenticatorSetup } from '@/widgets/signIn/AuthenticatorSetup';
import { methodsChanged } from '@/widgets/signIn/methodsApi';
import { useConfirmed } from '@/widgets/signIn/useConfirmed';
import { useFirstStep } from './useFirstStep';

interface AuthenticatorDialogProps {
  isMoving: boolean;
  onCodes: (codes: string[]) => void;
  onClose: () => void;
}

export function AuthenticatorDialog({ isMoving, onCodes, onClose }: AuthenticatorDialogProps) {
  const client = useClient();
  const dispatch = useDispatch();
  const notify = useNotify();
  const { confirmed, dialog } = useConfirmed();
  const askForOffer = () => client.request('POST /api/auth/second-factor/offer');
  const offer = useFirstStep(() => confirmed(askForOffer), onClose);
  if (!offer) return dialog;

  const accept = async (code: string) => {
    const body = { offer: offer.offer, code };
    const { recoveryCodes } = await client.request('PUT /api/auth/second-factor', { body });
    dispatch(methodsChanged());
    onCodes(recoveryCodes);
    onClose();
    const outcome = isMoving ? 'has moved to this app' : 'is on';
    notify(`Two-step verification ${outcome}. Your other devices are signed out.`);
  };

  return (
    <ViewDialog
      title={isMoving ? 'Move to a new phone' : 'Set up two-step verification'}
      closeLabel="Cancel"
      ignoresBackdrop
      onClose={onClose}
    >
      {isMoving && (
        <Alert severity="info" role="note" sx={{ mb: 2 }}>
          Your old phone and your recovery codes work until you finish. Then you get new codes.
        </Alert>
      )}
      <AuthenticatorSetup
        offer={offer}
        submitLabel={isMoving ? 'Use This App' : 'Turn On'}
        onCode={accept}
      />
    </ViewDialog>
  );
}
