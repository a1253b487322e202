// The scoring panel's keys. They work wherever the focus is in the panel, except in a field.
import { useEffectEvent, useLayoutEffect, type RefObject } from 'react';

type Action =
  'next' | 'previous' | 'up' | 'down' | 'clear' | 'comment' | 'feedback' | 'retake' | 'undo';
type Actions = Record<Action, () => void> & {
  /** A digit or '.', and when it was pressed. */
  number: (key: string, at: number) => void;
};

const PLAIN_KEYS: Partial<Record<string, Action>> = {
  arrowup: 'up',
  arrowdown: 'down',
  backspace: 'clear',
  delete: 'clear',
  c: 'comment',
  f: 'feedback',
  r: 'retake',
};

function actionFor(event: KeyboardEvent, actions: Actions, leaveField: () => void) {
  const key = event.key.toLowerCase();
  const target = event.target as Element;
  const hasControl = event.ctrlKey || event.metaKey;
  if (key === 'enter' && hasControl) return actions.next;
  if (target.matches('input, textarea')) {
    return key === 'escape' || (key === 'enter' && !event.shiftKey) ? leaveField : undefined;
  }
  if (hasControl) return key === 'z' && !event.shiftKey ? actions.undo : undefined;
  if (event.altKey) return undefined;
  if (/^[\d.,]$/.test(key)) return () => actions.number(key.replace(',', '.'), event.timeStamp);
  if (key === 'enter') {
    if (target.matches('button, [role="button"]')) return undefined;
    return event.shiftKey ? actions.previous : actions.next;
  }
  const action = PLAIN_KEYS[key];
  return action && actions[action];
}

/** `root` takes the focus at first, and again when she leaves a field by Enter or Escape. */
export function usePanelKeys(root: RefObject<HTMLElement | null>, actions: Actions) {
  useLayoutEffect(() => root.current?.focus({ preventScroll: true }), [root]);

  const takeKey = useEffectEvent((event: KeyboardEvent) => {
    const act = actionFor(event, actions, () => root.current?.focus({ preventScroll: true }));
    if (!act || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not fill the whole rubric, or skip students.
    if (!event.repeat || event.key.startsWith('Arrow')) act();
  });
  // Listen on the whole drawer, which has the focus after a click on its heading.
  useLayoutEffect(() => {
    const panel = root.current?.closest<HTMLElement>('[role="dialog"]');
    const listener = (event: KeyboardEvent) => takeKey(event);
    panel?.addEventListener('keydown', listener);
    return () => panel?.removeEventListener('keydown', listener);
  }, [root]);
}
