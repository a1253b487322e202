// The page's one queue of unsent messages. Once it is opened, it sends on whatever screen is showing.
import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { useEffect, useSyncExternalStore } from 'react';
import { useDispatch } from 'react-redux';
import type { ThreadKey } from '@/domain/families/threads';
import { SealedStorage } from '@/lib/sealing/SealedStorage';
import type { Client } from '@/sync/Client';
import { useClient, useUser } from '@/sync/hooks';
import { serverApi } from '@/sync/serverApi';
import type { State } from '@/sync/state';
import { threadPath } from '../threadPath';
import { unsentPrefix } from './keys';
import { MessageQueue, type Draft } from './MessageQueue';

const TIMEOUT_MS = 20_000;
const WAIT_FOR_THREAD_MS = 2000;

type Dispatch = ThunkDispatch<State, unknown, UnknownAction>;

/** A page has one client, and serves one user. */
const queues = new WeakMap<Client, MessageQueue>();

function delivering(client: Client, dispatch: Dispatch) {
  return async ({ thread, id, body, files }: Draft & { thread: ThreadKey }) => {
    await client.request('POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}', {
      path: threadPath(thread),
      body: { id, body, fileIds: files.map((file) => file.id) },
      timeoutMs: TIMEOUT_MS,
    });
    dispatch(serverApi.util.invalidateTags(['Messages']));
    // Let the open thread get the message first, or its bubble would vanish for a moment.
    const fetched = Promise.all(dispatch(serverApi.util.getRunningQueriesThunk()));
    await Promise.race([fetched, new Promise((done) => setTimeout(done, WAIT_FOR_THREAD_MS))]);
  };
}

function queueOf(client: Client, dispatch: Dispatch, userId: string): MessageQueue {
  const known = queues.get(client);
  if (known) return known;
  const prefix = unsentPrefix(userId);
  const storage = new SealedStorage(client.isDemo ? sessionStorage : localStorage);
  const queue = new MessageQueue(prefix, storage, delivering(client, dispatch));
  addEventListener('online', () => void queue.send());
  // The tab in which a message was written may be closed before the network is back.
  addEventListener('storage', ({ key }) => {
    if (key?.startsWith(prefix)) void queue.send();
  });
  queues.set(client, queue);
  return queue;
}

export function useMessageQueue() {
  const client = useClient();
  const dispatch = useDispatch<Dispatch>();
  const queue = queueOf(client, dispatch, useUser()?.id ?? '');
  const snapshot = useSyncExternalStore(queue.subscribe, () => queue.snapshot);
  useEffect(() => void queue.send(), [queue]);
  return { ...snapshot, queue, sendUnstored: delivering(client, dispatch) };
}
