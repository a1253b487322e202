// Sets up the second factor that the school requires, on the way in.
import { useEffect, useEffectEvent, useState } from 'react';
import { request } from '@/api/http';
import { t } from '@/lib/words';
import { Loaded } from '@/ui/Loaded';
import { AuthenticatorSetup } from '@/widgets/signIn/AuthenticatorSetup';
import { forgetOffer, keepOffer, resumeOffer, type KeptOffer } from '@/widgets/signIn/keptOffer';
import { causeOf } from './gate';
import type { Gate } from './useGate';

interface Answer {
  data?: KeptOffer;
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
      (fresh) => isWanted && setAnswer({ data: resumeOffer(fresh) }),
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

  /** A key that may be in use must not stay in this tab, so it is kept only after a wrong code. */
  async function turnOn(offer: KeptOffer, code: string) {
    forgetOffer();
    try {
      await gate.finish({ ticket, offer: offer.offer, code });
    } catch (error) {
      if (causeOf(error)?.code === 'wrong_code') keepOffer(offer);
      throw error;
    }
  }

  return (
    <Loaded query={{ ...answer, refetch }}>
      {(offer) => (
        <AuthenticatorSetup
          offer={offer}
          submitLabel={t('Turn on and sign in')}
          onCode={(code) => turnOn(offer, code)}
        />
      )}
    </Loaded>
  );
}
