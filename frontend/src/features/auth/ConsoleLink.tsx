// The page behind the link of `admin sign-in-link`. The link works once, so it waits for a press:
// a chat app's preview opens links too.
import { Alert, Button } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { AuthCard } from './AuthCard';
import { GateStep } from './GateStep';
import { useGate } from './useGate';

export function ConsoleLink({ ticket }: { ticket: string }) {
  const { isDemo } = useClient();
  const navigate = useNavigate();
  const gate = useGate({});
  const [isSending, setIsSending] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function signIn() {
    setIsSending(true);
    await gate.finish({ ticket }).catch((error: unknown) => setProblem(errorMessage(error)));
    setIsSending(false);
  }

  if (gate.step) {
    const startAgain = () => void navigate('/login', { replace: true });
    return <GateStep step={gate.step} gate={{ ...gate, startAgain }} />;
  }
  return (
    <AuthCard
      title={t('Sign in with this link')}
      text={t('It was made on the server for an administrator, and works once.')}
    >
      {problem && <Alert severity="error">{problem}</Alert>}
      {isDemo ? (
        <Alert severity="info">{t('Exit the demo, then open the link again.')}</Alert>
      ) : (
        <Button
          variant="contained"
          size="large"
          autoFocus
          loading={isSending}
          onClick={() => void signIn()}
        >
          {t('Sign in')}
        </Button>
      )}
    </AuthCard>
  );
}
