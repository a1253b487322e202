// Takes a sign-in from the first answer, through any steps that the gate asks for, into the app.
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { useAppState, useClient } from '@/sync/hooks';
import { useArrival, useDestination } from './destination';
import { finishSignIn, stepOf, type Finish, type Step } from './gate';
import { forgetHandedStep, handOverCodes, handOverStep, reloadAtSignIn } from './handOver';

export interface GateOptions {
  /** Where to go afterwards, in place of the usual page. */
  destination?: string;
  /** Load the next page afresh, because the settings in its head have changed. */
  reloads?: boolean;
  onSignedIn?: (user: Schemas['User']) => void;
  /** A step that the page opens at. */
  firstStep?: Step | null;
}

export function useGate({ destination, reloads, onSignedIn, firstStep = null }: GateOptions) {
  const client = useClient();
  const navigate = useNavigate();
  const isAtLogin = useLocation().pathname === '/login';
  const hasSignIn = useAppState((state) => state.connection.signIn === 'active');
  const { from, trial } = useArrival();
  const usualPlace = useDestination();
  const [step, setStep] = useState(firstStep);
  const next = destination ?? from;

  async function enter(answer: Schemas['SignedIn']) {
    forgetHandedStep();
    if (answer.recoveryCodes) {
      handOverCodes(answer.user.id, answer.recoveryCodes, { from: next, trial });
      return;
    }
    client.signIn(answer);
    onSignedIn?.(answer.user);
    const { address, state } = destination ? { address: destination } : usualPlace();
    if (reloads) location.replace(address);
    else await navigate(address, { replace: true, state });
  }

  /** Shows the step that the error asks for. False if it asks for none. */
  function follow(error: unknown, accomplished = step?.accomplished): boolean {
    const asked = stepOf(error, accomplished);
    if (!asked) return false;
    // A reset has just ended the sign-in that this page has, and the page is about to leave.
    const isHandedOver = hasSignIn && !isAtLogin && !client.isDemo && handOverStep(asked, next);
    if (isHandedOver) return true;
    if (accomplished && !isAtLogin) reloadAtSignIn({ from: next, trial, accomplished });
    setStep(asked);
    return true;
  }

  const finish: Finish = async (proof) => {
    try {
      await enter(await finishSignIn(proof));
    } catch (error) {
      if (!follow(error)) throw error;
    }
  };

  /** Goes back to the form, or to /login if the form's work is done and cannot be done again. */
  function startAgain() {
    forgetHandedStep();
    if (step?.accomplished && !isAtLogin) void navigate('/login', { state: { from: next, trial } });
    else setStep(null);
  }

  return { step, next, enter, follow, finish, startAgain };
}

export type Gate = ReturnType<typeof useGate>;
