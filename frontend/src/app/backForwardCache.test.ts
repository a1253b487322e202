// @vitest-environment jsdom
// A page that Back brings out of memory.
import { expect, test, vi } from 'vitest';
import { reloadWhenRestored } from './backForwardCache';

test('is hidden, and loads afresh', () => {
  vi.stubGlobal('location', { reload: vi.fn() });
  reloadWhenRestored();
  dispatchEvent(new PageTransitionEvent('pageshow', { persisted: false }));
  expect(location.reload).not.toHaveBeenCalled();

  dispatchEvent(new PageTransitionEvent('pagehide', { persisted: true }));
  expect(document.body.hidden).toBe(true);
  dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  expect(location.reload).toHaveBeenCalled();
});
