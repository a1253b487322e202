// Signing in. The provider, a link from the server's console and the other forms also lead here.
import { useEffect, useState } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { forgetRefusal, readRefusal } from '@/api/singleSignOn';
import { useAppState } from '@/sync/hooks';
import { ConsoleLink } from './ConsoleLink';
import { useArrival, useDestination } from './destination';
import { stepOf } from './gate';
import { handedCodes, handedStep } from './handOver';
import { LoginForm } from './LoginForm';
import { noteReturn } from './providerVisit';
import { SaveCodes } from './SaveCodes';

export default function LoginPage() {
  const isSignedIn = useAppState((state) => state.connection.signIn === 'active');
  const navigate = useNavigate();
  const destination = useDestination();
  const arrival = useArrival();
  const ticketInAddress = useSearchParams()[0].get('ticket');
  const [refusal] = useState(readRefusal);
  const [firstStep] = useState(() => stepOf(refusal) ?? handedStep());

  useEffect(() => {
    noteReturn(refusal !== null);
    forgetRefusal();
  }, [refusal]);

  // The router's state outlasts a reload, but is not listed in the browser's history.
  if (ticketInAddress) return <Navigate to="/login" state={{ ticket: ticketInAddress }} replace />;
  if (arrival.ticket) return <ConsoleLink ticket={arrival.ticket} />;

  // A refusal is shown even if the browser still has an earlier sign-in, perhaps someone else's.
  if (!isSignedIn || refusal || firstStep) {
    const firstFailure = firstStep ? undefined : refusal?.message;
    return <LoginForm firstStep={firstStep} firstFailure={firstFailure} />;
  }
  const { address, state } = destination();
  const codes = handedCodes(arrival);
  if (!codes) return <Navigate to={address} state={state} replace />;
  return (
    <SaveCodes codes={codes} onSaved={() => void navigate(address, { state, replace: true })} />
  );
}
