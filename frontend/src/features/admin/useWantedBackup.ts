// Remembers which backup she asked for while she confirms at the provider, which loads the page afresh.
import { useEffect, useEffectEvent } from 'react';

const WANTED = 'backup-wanted';

/** Runs `act`. If the page is left meanwhile, `useWantedBackup` gives `name` on her return. */
export async function whileWanting<Result>(name: string, act: () => Promise<Result>) {
  try {
    sessionStorage.setItem(WANTED, name);
  } catch {
    // Storage is full. She chooses the backup again.
  }
  return act().finally(() => sessionStorage.removeItem(WANTED));
}

export function useWantedBackup(onWanted: (name: string) => void): void {
  const resume = useEffectEvent(onWanted);
  useEffect(() => {
    const name = sessionStorage.getItem(WANTED);
    sessionStorage.removeItem(WANTED);
    if (name) resume(name);
  }, []);
}
