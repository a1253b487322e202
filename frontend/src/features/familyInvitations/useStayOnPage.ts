// Keeps her on the page while it holds codes that cannot be read again.
import { useEffect } from 'react';
import { useBlocker } from 'react-router-dom';

/** Links and Back do nothing, and the browser asks before a reload. */
export function useStayOnPage(isNeeded: boolean): void {
  useBlocker(isNeeded);
  useEffect(() => {
    if (!isNeeded) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isNeeded]);
}
