// The routes of messages, which the bars, the log and the Messages screen all read.
import { ask, serverApi } from '@/sync/serverApi';

export const { useThreadsQuery, useUnreadCountQuery, useLoggedMessagesQuery } =
  serverApi.injectEndpoints({
    endpoints: (build) => ({
      threads: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/messages/threads'),
        providesTags: ['Messages', 'Guardians'],
      }),
      unreadCount: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/messages/unread'),
        providesTags: ['Messages'],
      }),
      loggedMessages: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/messages/log'),
        providesTags: ['Messages'],
      }),
    }),
  });
