// Runs when the screen goes away or out of sight, so that what is being typed can be saved.
import { useEffect, useLayoutEffect, useRef } from 'react';

export function useOnLeave(leave: () => void): void {
  const latest = useRef(leave);
  useLayoutEffect(() => {
    latest.current = leave;
  });
  useEffect(() => {
    const run = () => latest.current();
    addEventListener('pagehide', run);
    document.addEventListener('visibilitychange', run);
    return () => {
      removeEventListener('pagehide', run);
      document.removeEventListener('visibilitychange', run);
      run();
    };
  }, []);
}
