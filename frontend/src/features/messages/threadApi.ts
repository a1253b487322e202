// The routes of one open thread.
import { threadId, type ThreadKey } from '@/domain/families/threads';
import type { Client } from '@/sync/Client';
import { answerOf, ask, serverApi } from '@/sync/serverApi';
import type { State } from '@/sync/state';
import { threadPath } from '@/widgets/messages/threadPath';
import { fetchLatest, PAGE, runOf, withEarlier, withLatest, type Run } from './paging';

function fetchPage(client: Client, thread: ThreadKey, before?: string) {
  return client.request('GET /api/messages/threads/{class_id}/{student_id}/{guardian_id}', {
    path: threadPath(thread),
    query: { limit: PAGE, before },
  });
}

function heldIn(state: unknown, thread: ThreadKey): Run | undefined {
  return threadApi.endpoints.threadMessages.select(thread)(state as State).data;
}

const threadApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    threadMessages: build.query<Run, ThreadKey>({
      queryFn: (thread, api) =>
        answerOf(api, (client) => {
          const held = heldIn(api.getState(), thread)?.messages ?? [];
          return fetchLatest(held, (before) => fetchPage(client, thread, before));
        }),
      serializeQueryArgs: ({ queryArgs }) => ({ thread: threadId(queryArgs) }),
      merge: withLatest,
      providesTags: ['Messages'],
    }),
    markRead: build.mutation({
      queryFn: ({ through, ...thread }: ThreadKey & { through: string }, api) =>
        ask(api, 'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}/read', {
          path: threadPath(thread),
          body: { through },
        }),
      invalidatesTags: (_, error) => (error ? [] : ['Messages']),
    }),
    isTranslationOn: build.query({
      queryFn: (_: undefined, api) =>
        answerOf(api, async ({ request }) => {
          const body = { kind: 'message' as const, ids: [] };
          return (await request('POST /api/translations', { body })).isOn;
        }),
    }),
  }),
});

export const { useThreadMessagesQuery, useMarkReadMutation, useIsTranslationOnQuery } = threadApi;

export const { useLoadEarlierMutation } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    loadEarlier: build.mutation({
      queryFn: (thread: ThreadKey, api) =>
        answerOf(api, async (client) => {
          const first = heldIn(api.getState(), thread)?.messages[0];
          const earlier = runOf(await fetchPage(client, thread, first?.id));
          const add = (held: Run) => withEarlier(held, earlier);
          api.dispatch(threadApi.util.updateQueryData('threadMessages', thread, add));
          return null;
        }),
    }),
  }),
});
