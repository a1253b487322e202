// What this browser does before it leaves for the identity provider, and when it is back.
import { markedUserId } from '@/api/cookies';
import { forgetDemo } from '@/api/demoMode';
import { request } from '@/api/http';
import { providerAddress, type Departure } from '@/api/singleSignOn';
import { lastSignal, sendSignal } from '@/sync/tabSignal';

/** In localStorage: when a visit last came back without a sign-in. */
const REFUSED_AT = 'provider-refused-at';
/** In sessionStorage while this tab is at the provider. */
const AWAY = 'at-provider';

function write(storage: Storage, key: string): void {
  try {
    storage.setItem(key, String(Date.now()));
  } catch {
    // Storage is full. Signing in works without the note.
  }
}

/**
 * The provider remembers the last person at this computer. After a sign-out it must not go straight
 * on as her, and after a refusal it would only give the refused account again.
 */
export function mustChooseAccount(): boolean {
  const signal = lastSignal();
  const hasSignedOut = signal !== null && signal.event !== 'signedIn';
  const wasRefused = Number(localStorage.getItem(REFUSED_AT)) > (signal?.at ?? 0);
  return hasSignedOut || wasRefused || markedUserId() !== null;
}

export async function leaveForProvider(departure: Departure): Promise<void> {
  // The next page would finish an unconfirmed sign-out, and so end the sign-in that she came with.
  if (lastSignal()?.event === 'signedOutUnconfirmed') {
    await request('POST /api/auth/logout');
    sendSignal('signedOut');
  }
  const choose = departure.choose ?? mustChooseAccount();
  forgetDemo();
  write(sessionStorage, AWAY);
  location.assign(providerAddress({ ...departure, choose }));
}

/** Call it when /login opens. It tells the other tabs of a sign-in, as a form does. */
export function noteReturn(isRefused: boolean): void {
  const wasAway = sessionStorage.getItem(AWAY) !== null;
  sessionStorage.removeItem(AWAY);
  if (isRefused) write(localStorage, REFUSED_AT);
  else if (wasAway && markedUserId()) sendSignal('signedIn');
}
