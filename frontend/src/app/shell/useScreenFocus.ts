// Starts each new screen at its heading, as a page load would, so a screen reader announces it.
import { useEffect, useRef, type RefObject } from 'react';
import { useLocation } from 'react-router-dom';

export function useScreenFocus(main: RefObject<HTMLElement | null>): void {
  const { pathname } = useLocation();
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    // A tab that was chosen, a form's first field and a dialog keep the focus that they have.
    if (document.activeElement?.closest('main *, [role=dialog]')) return;
    const start = main.current?.querySelector('h1') ?? main.current;
    start?.setAttribute('tabindex', '-1');
    start?.focus({ preventScroll: true });
  }, [main, pathname]);
}
