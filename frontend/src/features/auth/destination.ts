// Where someone goes after signing in.
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { markedUserId } from '@/api/cookies';
import { endedSignIn, type Place } from '@/api/endedSignIn';

/**
 * The page that the guard turned away from; or where she was when her sign-in ended, if she is the
 * one who has signed in; or else the dashboard. Ask after the sign-in.
 */
export function useDestination(): () => Place {
  const from = (useLocation().state as { from?: string } | null)?.from;
  const [ended] = useState(endedSignIn);
  return () => {
    if (from) return { address: from };
    if (ended?.place && ended.userId === markedUserId()) return ended.place;
    return { address: '/dashboard' };
  };
}
