// Keeps new recovery codes on the screen until she says that she has saved them.
import { Alert, Button } from '@mui/material';
import { NavigationType, useBlocker } from 'react-router-dom';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { RecoveryCodes } from '@/widgets/signIn/RecoveryCodes';
import { AuthCard } from './AuthCard';

export function SaveCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }) {
  const user = useUser();
  // A link or Back would lose them. `onSaved` leaves by replacing this page.
  const leaving = useBlocker(({ historyAction }) => historyAction !== NavigationType.Replace);
  return (
    <AuthCard title={t('Save your recovery codes')} text={t('Two-step verification is on.')}>
      {leaving.state === 'blocked' && (
        <Alert severity="warning">
          {t('Save these codes first, then choose “I have saved them”.')}
        </Alert>
      )}
      <RecoveryCodes codes={codes} email={user?.email} />
      <Button variant="contained" size="large" onClick={onSaved}>
        {t('I have saved them')}
      </Button>
    </AuthCard>
  );
}
