// A key is offered again only to the same account, for the same setup, while the server takes it.
import { afterEach, expect, test, vi } from 'vitest';
import { forgetOffer, resumeOffer } from './keptOffer';

const offerOf = (email: string, secret: string) => ({
  url: `otpauth://totp/${email}?secret=${secret}`,
  secret,
  offer: `signed ${secret}`,
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('the first key outlasts a reload, and nothing else', () => {
  const stored = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
    removeItem: (key) => stored.delete(key),
  });
  vi.useFakeTimers();
  resumeOffer(offerOf('tess', 'ONE'));
  expect(resumeOffer(offerOf('tess', 'TWO'))).toMatchObject(offerOf('tess', 'ONE'));
  expect([...stored.values()].join()).not.toContain('tess');

  expect(resumeOffer(offerOf('eve', 'THREE')).secret).toBe('THREE');
  expect(resumeOffer(offerOf('eve', 'FOUR'), 'on since noon').secret).toBe('FOUR');
  vi.advanceTimersByTime(30 * 60_000);
  expect(resumeOffer(offerOf('eve', 'FIVE'), 'on since noon').secret).toBe('FIVE');
  forgetOffer();
  expect(stored.size).toBe(0);
});
