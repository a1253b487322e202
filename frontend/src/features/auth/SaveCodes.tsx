// Keeps new recovery codes on the screen until she says that she has saved them.
import { Button } from '@mui/material';
import { useUser } from '@/sync/hooks';
import { RecoveryCodes } from '@/widgets/signIn/RecoveryCodes';
import { AuthCard } from './AuthCard';

export function SaveCodes({ codes, onSaved }: { codes: string[]; onSaved: () => void }) {
  const user = useUser();
  return (
    <AuthCard title="Save your recovery codes" text="Two-step verification is on.">
      <RecoveryCodes codes={codes} email={user?.email} />
      <Button variant="contained" size="large" onClick={onSaved}>
        I have saved them
      </Button>
    </AuthCard>
  );
}
