// Where someone goes after signing in.
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { markedUserId } from '@/api/cookies';
import { endedSignIn, type Place } from '@/api/endedSignIn';
import type { Tier } from '@/domain/billing/entitlements';

/** A browser takes `//host` and `/\host` for another site, and skips tabs and line breaks. */
const OWN_PATH = /^\/(?!\/)[!-[\]-~]*$/;
const NOT_A_PAGE = /^\/api\//;
/** Nobody wants to go back to these once she is signed in. */
const SPENT_PAGE = /^\/(login|reset-password)\b/;

export interface Arrival {
  from?: string;
  /** The tier that a visitor chose to try on the subscription page. */
  trial?: Tier;
  /** From the link of `admin sign-in-link`. */
  ticket?: string;
  /** What a link or a form did before the page was left at a later step. */
  accomplished?: string;
  /** Recovery codes that she has yet to save. */
  sealedCodes?: string;
}

export function signInPage(next?: string): string {
  return next ? `/login?next=${encodeURIComponent(next)}` : '/login';
}

/**
 * The page that `?next=` names, if it is one of this site's. A visit to the provider returns by way
 * of /login, so after a refusal that page is wrapped in a second `next`.
 */
export function nextIn(search: string): string | undefined {
  const next = new URLSearchParams(search).get('next') ?? '';
  if (!OWN_PATH.test(next) || NOT_A_PAGE.test(next)) return undefined;
  const [path, ...query] = next.split('?');
  return path === '/login' ? nextIn(query.join('?')) : next;
}

export function useArrival(): Arrival {
  const location = useLocation();
  return { from: nextIn(location.search), ...(location.state as Arrival | null) };
}

/**
 * Gives a function that says where to go. Call it after the sign-in. It prefers the page that the
 * guard redirected from, then the page that this same user was on when her sign-in ended, then the
 * dashboard.
 */
export function useDestination(): () => Place {
  const { from, trial } = useArrival();
  const [ended] = useState(endedSignIn);
  return () => {
    if (from) return trial ? { address: from, state: { trial } } : { address: from };
    const place = ended?.userId === markedUserId() ? ended.place : undefined;
    return place && !SPENT_PAGE.test(place.address) ? place : { address: '/dashboard' };
  };
}
