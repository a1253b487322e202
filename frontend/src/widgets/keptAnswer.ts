// Keeps the server's last answer about a school-wide setting in localStorage, for working offline.
// It is kept in the clear, so it must name nobody.
import { useEffect, useState } from 'react';
import { useClient } from '@/sync/hooks';

export function readKept(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

export function keep(key: string, answer: unknown) {
  try {
    localStorage.setItem(key, JSON.stringify(answer));
  } catch {
    // Storage is full, so the defaults will serve offline.
  }
}

/** The answer, or until it comes the last one that this browser had. The demo keeps nothing. */
export function useKeptAnswer<Answer>(key: string, answer: Answer | undefined): Answer | null {
  const { isDemo } = useClient();
  const [kept] = useState(() => (isDemo ? null : (readKept(key) as Answer | null)));
  useEffect(() => {
    if (answer && !isDemo) keep(key, answer);
  }, [key, answer, isDemo]);
  return answer ?? kept;
}
