// Shows the step that the gate has asked for.
import { Alert, Button } from '@mui/material';
import { msg, t } from '@/lib/words';
import { AuthCard } from './AuthCard';
import { CodeStep } from './CodeStep';
import { signInPage } from './destination';
import type { Step } from './gate';
import { LinkingStep } from './LinkingStep';
import { ProviderButton } from './ProviderButton';
import { SetupStep } from './SetupStep';
import type { Gate } from './useGate';

const TITLES: Record<Step['cause']['code'], string> = {
  code_needed: msg('Two-step verification'),
  second_factor_needed: msg('Set up two-step verification'),
  password_to_link: msg('Link your school account'),
  provider_required: msg('Use your school account'),
  ticket_spent: msg('Sign in again'),
};

interface GateStepProps {
  step: Step;
  gate: Gate;
}

export function GateStep({ step, gate }: GateStepProps) {
  const { cause, words, accomplished } = step;
  const isSpent = cause.code === 'ticket_spent';
  return (
    <AuthCard
      title={t(TITLES[cause.code])}
      text={cause.code === 'code_needed' ? undefined : t(words)}
    >
      {accomplished && (
        <Alert severity="success" role="status">
          {t(accomplished)}
        </Alert>
      )}
      <Proof step={step} gate={gate} />
      <Button
        key={cause.code}
        variant={isSpent ? 'contained' : 'text'}
        size={isSpent ? 'large' : 'medium'}
        autoFocus={isSpent}
        onClick={gate.startAgain}
      >
        {isSpent ? t('Start again') : t('Back to sign in')}
      </Button>
    </AuthCard>
  );
}

function Proof({ step: { cause }, gate }: GateStepProps) {
  switch (cause.code) {
    case 'code_needed':
      return <CodeStep ticket={cause.ticket} finish={gate.finish} />;
    case 'second_factor_needed':
      return <SetupStep ticket={cause.ticket} gate={gate} />;
    case 'password_to_link':
      return <LinkingStep ticket={cause.ticket} email={cause.email} finish={gate.finish} />;
    case 'provider_required':
      return <ProviderButton isPrimary choose next={signInPage(gate.next)} />;
    case 'ticket_spent':
      return null;
  }
}
