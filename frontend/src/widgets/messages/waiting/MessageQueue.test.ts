// A message that was written offline arrives once and in order, or stays with its reason.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RequestError } from '@/api/http';
import { MessageQueue } from './MessageQueue';

const THREAD = { classId: 'art', studentId: 'ana', guardianId: 'pat' };
const OFFLINE = new RequestError('Unreachable');
const refusal = (status, code, cause) => new RequestError('No.', status, { code, cause });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function browser() {
  const values = new Map();
  const store = {
    get length() {
      return values.size;
    },
    key: (place) => [...values.keys()].reverse()[place],
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => values.set(key, value),
    removeItem: (key) => values.delete(key),
  };
  const server = { failure: OFFLINE, ids: new Set() };
  async function deliver({ id }) {
    await Promise.resolve();
    if (server.failure) throw server.failure;
    server.ids.add(id);
  }
  return { server, store, openTab: (user = 'pat') => new MessageQueue(`${user}:`, store, deliver) };
}

const write = (tab, id) => tab.add(THREAD, { id, body: `Text ${id}`, files: [] });

test('messages outlive their tab, and two tabs send them in order though the clock went back', async () => {
  const { server, store, openTab } = browser();
  const first = openTab();
  write(first, 'z');
  vi.setSystemTime(Date.now() - 60_000);
  write(first, 'a');
  await vi.advanceTimersByTimeAsync(0);
  expect(first.snapshot.isDelayed).toBe(true);
  vi.clearAllTimers();

  server.failure = null;
  await openTab('someone else').send();
  expect(server.ids.size).toBe(0);
  await Promise.all([openTab().send(), openTab().send()]);
  expect([...server.ids]).toEqual(['z', 'a']);
  expect(store).toHaveLength(0);
});

test.each([
  ['no network', OFFLINE],
  ['a Wi-Fi portal', new RequestError('Unreachable', 403)],
  ['an ended sign-in', refusal(401, 'signed_out')],
  ['a busy server', refusal(503, 'unavailable')],
])('after %s it tries again by itself, but not what was taken back', async (_, failure) => {
  const { server, openTab } = browser();
  server.failure = failure;
  const tab = openTab();
  write(tab, 'kept');
  write(tab, 'taken back');
  await vi.advanceTimersByTimeAsync(5000);
  openTab().remove(tab.snapshot.unsent[1].key);
  server.failure = null;
  await vi.advanceTimersByTimeAsync(15_000);
  expect([...server.ids]).toEqual(['kept']);
  expect(tab.snapshot).toEqual({ unsent: [], isDelayed: false });
});

test.each([
  refusal(409, 'conflict', { code: 'thread_closed' }),
  refusal(429, 'too_many_attempts', { code: 'too_many_messages' }),
])('a refused message keeps its text and reason until she asks again: %#', async (failure) => {
  const { server, openTab } = browser();
  server.failure = failure;
  write(openTab(), 'a');
  await vi.advanceTimersByTimeAsync(0);
  server.failure = null;
  const later = openTab();
  await later.send();
  expect(later.snapshot.unsent).toMatchObject([{ body: 'Text a', refusal: 'No.' }]);
  await later.retry(later.snapshot.unsent[0]);
  expect([...server.ids]).toEqual(['a']);
});

test('a full storage does not pretend to hold a message', () => {
  const { store, openTab } = browser();
  store.setItem = () => {
    throw new Error('Full');
  };
  expect(write(openTab(), 'a')).toBe(false);
});
