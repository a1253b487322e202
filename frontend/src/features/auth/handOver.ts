// Passes a step or new recovery codes to a fresh /login page. A page that has someone's sign-in
// loads again by itself when that sign-in ends or is replaced, and would take them off the screen.
import { hexToBytes } from '@noble/ciphers/utils.js';
import { keyOf } from '@/api/cookies';
import { forgetDemo } from '@/api/demoMode';
import { RequestError } from '@/api/http';
import { unsealText } from '@/lib/sealing/pageKey';
import { seal } from '@/lib/sealing/seal';
import { t } from '@/lib/words';
import { sendSignal } from '@/sync/tabSignal';
import { signInPage, type Arrival } from './destination';
import type { Step } from './gate';

const STEP = 'sign-in-step';
/** Long enough for two page loads, and too short for the next person at this computer. */
const STEP_KEPT_MS = 60_000;

/** False if storage is full. */
export function handOverStep(step: Step, next?: string): boolean {
  try {
    sessionStorage.setItem(STEP, JSON.stringify({ step, at: Date.now() }));
  } catch {
    return false;
  }
  location.replace(signInPage(next));
  return true;
}

export function handedStep(): Step | null {
  const kept = JSON.parse(sessionStorage.getItem(STEP) ?? 'null') as {
    step: Step;
    at: number;
  } | null;
  return kept && Date.now() - kept.at < STEP_KEPT_MS ? kept.step : null;
}

export function forgetHandedStep(): void {
  sessionStorage.removeItem(STEP);
}

/**
 * Makes a reload open /login, while this page stays as it is. Its own address holds a link that has
 * just been used, and would say that the link is bad.
 */
export function reloadAtSignIn(arrival: Arrival): void {
  history.replaceState({ ...(history.state as object | null), usr: arrival }, '', '/login');
}

/** The codes stay in the page's history entry, sealed with her key, until she has saved them. */
export function handOverCodes(userId: string, codes: string[], arrival: Arrival): void {
  const key = keyOf(userId);
  if (!key) throw new RequestError(t('Allow cookies for this site, and sign in again.'));
  const sealedCodes = seal(hexToBytes(key), JSON.stringify(codes));
  sendSignal('signedIn');
  forgetDemo();
  // `usr` is where the router keeps a location's state.
  history.replaceState({ usr: { ...arrival, sealedCodes } }, '', '/login');
  location.reload();
}

/** Null unless the page has the key of the user whose codes they are. */
export function handedCodes({ sealedCodes }: Arrival): string[] | null {
  const text = sealedCodes ? unsealText(sealedCodes) : null;
  return text ? (JSON.parse(text) as string[]) : null;
}
