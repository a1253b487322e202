// Sets up the second factor that the school requires, on the way in.
import { useEffect, useEffectEvent, useState } from 'react';
import { request } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { Loaded } from '@/ui/Loaded';
import { AuthenticatorSetup } from '@/widgets/signIn/AuthenticatorSetup';
import type { Gate } from './useGate';

interface Answer {
  data?: Schemas['SecondFactorOffer'];
  error?: unknown;
}

export function SetupStep({ ticket, gate }: { ticket: string; gate: Gate }) {
  const [answer, setAnswer] = useState<Answer>({});
  const [attempt, setAttempt] = useState(0);
  const fail = useEffectEvent((error: unknown) => {
    if (!gate.follow(error)) setAnswer({ error });
  });

  useEffect(() => {
    let isWanted = true;
    request('POST /api/auth/sign-in/offer', { body: { ticket } }).then(
      (data) => isWanted && setAnswer({ data }),
      (error: unknown) => isWanted && fail(error),
    );
    return () => {
      isWanted = false;
    };
  }, [ticket, attempt]);

  function refetch() {
    setAnswer({});
    setAttempt(attempt + 1);
  }

  return (
    <Loaded query={{ ...answer, refetch }}>
      {(offer) => (
        <AuthenticatorSetup
          offer={offer}
          submitLabel="Turn on and sign in"
          onCode={(code) => gate.finish({ ticket, offer: offer.offer, code })}
        />
      )}
    </Loaded>
  );
}
