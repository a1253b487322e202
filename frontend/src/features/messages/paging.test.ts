// A long thread has no gap and no double, however its pages and new messages meet.
import { expect, test } from 'vitest';
import { fetchLatest, PAGE, runOf, withEarlier, withLatest } from './paging';

const threadOf = (length) => Array.from({ length }, (_, place) => ({ id: `${place}` }));
const ids = (messages) => messages.map(({ id }) => id);
const pagesOf = (thread) => async (before) =>
  thread.slice(0, before ? Number(before) : undefined).slice(-PAGE);
const poll = async (held, thread) =>
  withLatest(held, await fetchLatest(held.messages, pagesOf(thread)));

test.each([0, 1, 49, 50, 51, 170])(
  '%i arrive while an earlier page is on its way',
  async (more) => {
    const opened = await fetchLatest([], pagesOf(threadOf(120)));
    expect(opened.messages).toHaveLength(PAGE);
    const earlier = runOf(await pagesOf(threadOf(120))(opened.messages[0].id));
    const thread = threadOf(120 + more);
    let held = withEarlier(withEarlier(await poll(opened, thread), earlier), earlier);
    expect(ids(held.messages)).toEqual(ids(thread.slice(20)));

    held = withEarlier(held, runOf(await pagesOf(thread)(held.messages[0].id)));
    held = await poll(held, thread);
    expect(ids(held.messages)).toEqual(ids(thread));
    expect(held.hasEarlier).toBe(false);
  },
);

test('an earlier message counts as read once a later one from its side is', async () => {
  const thread = threadOf(60).map((it, place) => ({ ...it, fromGuardian: place !== 1 }));
  const read = thread.map((it) => (it.fromGuardian ? { ...it, readAt: 'noon' } : it));
  const { messages } = await poll({ messages: thread, hasEarlier: false }, read);
  expect(messages.slice(0, 2).map(({ readAt }) => readAt)).toEqual(['noon', undefined]);
});
