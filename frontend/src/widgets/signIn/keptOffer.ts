// Keeps an authenticator's key in this tab until setup is done. A phone often reloads the page while
// she is in the other app, and a new key would not match the one that she has just added there.
import { NIL, v5 } from 'uuid';
import type { Schemas } from '@/domain/records/records';
import { sealSearch, unsealText } from '@/lib/sealing/pageKey';
import { isSealed } from '@/lib/sealing/seal';

type Offer = Schemas['SecondFactorOffer'];

interface Kept extends Omit<Offer, 'url'> {
  /** A hash of the account's name in the app. */
  account: string;
  madeAt: number;
}

export type KeptOffer = Offer & Kept;

const KEY = 'authenticator-offer';
/** The server takes an offer for 30 minutes, and she needs a few to finish. */
const KEPT_MS = 27 * 60_000;

function readKept(): Kept | null {
  const stored = sessionStorage.getItem(KEY) ?? 'null';
  const text = isSealed(stored) ? unsealText(stored) : stored;
  return JSON.parse(text ?? 'null') as Kept | null;
}

/** It is sealed if she is signed in. On the way in, the page has no key that outlasts a reload. */
export function keepOffer({ secret, offer, account, madeAt }: Kept): void {
  try {
    sessionStorage.setItem(KEY, sealSearch(JSON.stringify({ secret, offer, account, madeAt })));
  } catch {
    // Storage is full. Setup works as long as the page is not reloaded.
  }
}

export function forgetOffer(): void {
  sessionStorage.removeItem(KEY);
}

/**
 * The offer that this account was shown a moment ago, or else `fresh`. Asking for a fresh one first
 * makes the server check who she is before the kept key is shown. `replacing` names the setup that
 * the account has now, so that a key which is already in use is not offered again.
 */
export function resumeOffer(fresh: Offer, replacing = ''): KeptOffer {
  const account = v5(fresh.url.replace(fresh.secret, '') + replacing, NIL);
  const kept = readKept();
  if (kept?.account === account && Date.now() - kept.madeAt < KEPT_MS) {
    return { ...kept, url: fresh.url.replace(fresh.secret, kept.secret) };
  }
  const offer = { ...fresh, account, madeAt: Date.now() };
  keepOffer(offer);
  return offer;
}
