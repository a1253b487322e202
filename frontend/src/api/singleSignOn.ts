// Going to the school's identity provider, and learning why a visit there was refused.
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { callOf } from './call';
import { readCookie } from './cookies';
import { failureOf, type RequestError } from './http';
import { publicSettings } from './publicSettings';

const REFUSAL = 'toolkit_refusal';
const UNEXPLAINED = msg('Single sign-on did not work. Please try again.');

const NAMES: Record<Schemas['ProviderKind'], string> = {
  google: 'Google',
  microsoft: 'Microsoft',
  other: 'your school account',
};

export interface Departure {
  /** Left out to sign in. */
  intent?: 'link' | 'confirm';
  /** The path of the page to open afterwards. */
  next?: string;
  remember?: boolean;
  /** The token of a staff invitation, or of a link invitation. */
  invitation?: string;
  /** Do not go straight on with the account that is signed in at the provider. */
  choose?: boolean;
}

/** What follows "Sign in with". Null if this server has no single sign-on. */
export function providerName(): string | null {
  const kind = publicSettings()?.provider;
  return kind ? NAMES[kind] : null;
}

/** Open it with `location.assign`, since it leads to another site. */
export function providerAddress(departure: Departure): string {
  const given = Object.entries(departure).filter(([, value]) => Boolean(value));
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `${callOf('GET /api/auth/oidc/start').url}?${query.toString()}`;
}

/** Why the visit that led to this page was refused, as the error that a request would have thrown. */
export function readRefusal(): RequestError | null {
  const text = readCookie(REFUSAL);
  return text ? failureOf(403, parsed(text), t(UNEXPLAINED)) : null;
}

export function forgetRefusal(): void {
  document.cookie = `${REFUSAL}=; Path=/; Max-Age=0`;
}

/** It gives the refusal only once, so call it in an effect and ignore a null. */
export function takeRefusal(): RequestError | null {
  const refusal = readRefusal();
  forgetRefusal();
  return refusal;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(decodeURIComponent(text));
  } catch {
    return undefined;
  }
}
