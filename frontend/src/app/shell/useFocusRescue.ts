// When the control that has the focus goes away, the focus stays where it was on the screen.
import { useEffect, type RefObject } from 'react';

const CHANGES = { subtree: true, childList: true, attributeFilter: ['disabled'] };

/** For the moment only, so that a click on the element does not give it the focus later. */
function lendFocus(element: HTMLElement): boolean {
  const isLent = !element.hasAttribute('tabindex');
  const takeBack = () => isLent && element.removeAttribute('tabindex');
  if (isLent) element.tabIndex = -1;
  element.focus({ preventScroll: true });

  const hasFocus = document.activeElement === element;
  if (hasFocus) element.addEventListener('blur', takeBack, { once: true });
  else takeBack();
  return hasFocus;
}

export function useFocusRescue(main: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const screen = main.current;
    if (!screen) return;
    /** The screen's last control to have the focus, then what was around it, from the inside out. */
    let trail: HTMLElement[] = [];

    function remember(event: FocusEvent) {
      trail = event.composedPath().filter((each) => each instanceof HTMLElement);
    }

    function isLost([control]: HTMLElement[]): boolean {
      if (!control || (control.isConnected && !control.matches(':disabled'))) return false;
      const isUnderDialog = screen?.closest('[aria-hidden=true]');
      const focused = document.activeElement;
      return !isUnderDialog && (focused === document.body || focused === control);
    }

    function rescue() {
      if (isLost(trail)) trail.slice(1).some((around) => around.isConnected && lendFocus(around));
    }

    // A screen's own choice of what to focus comes first.
    const watcher = new MutationObserver(() => isLost(trail) && requestAnimationFrame(rescue));
    watcher.observe(document.body, CHANGES);
    screen.addEventListener('focusin', remember);
    return () => {
      watcher.disconnect();
      screen.removeEventListener('focusin', remember);
    };
  }, [main]);
}
