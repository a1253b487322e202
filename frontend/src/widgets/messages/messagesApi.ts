// The routes of messages, which the bars, the log and the Messages screen all read.
import type { ThreadKey } from '@/domain/families/threads';
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

function pathOf({ classId, studentId, guardianId }: ThreadKey) {
  return { class_id: classId, student_id: studentId, guardian_id: guardianId };
}

export const {
  useThreadsQuery,
  useThreadMessagesQuery,
  useUnreadCountQuery,
  useLoggedMessagesQuery,
  useSendMessageMutation,
  useMarkReadMutation,
} = serverApi.injectEndpoints({
  endpoints: (build) => ({
    threads: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/messages/threads'),
      providesTags: ['Messages', 'Guardians'],
    }),
    threadMessages: build.query({
      queryFn: (thread: ThreadKey, api) =>
        ask(api, 'GET /api/messages/threads/{class_id}/{student_id}/{guardian_id}', {
          path: pathOf(thread),
        }),
      providesTags: ['Messages'],
    }),
    unreadCount: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/messages/unread'),
      providesTags: ['Messages'],
    }),
    loggedMessages: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/messages/log'),
      providesTags: ['Messages'],
    }),
    sendMessage: build.mutation({
      queryFn: ({ thread, message }: { thread: ThreadKey; message: Schemas['NewMessage'] }, api) =>
        ask(api, 'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}', {
          path: pathOf(thread),
          body: message,
        }),
      invalidatesTags: ['Messages'],
    }),
    markRead: build.mutation({
      queryFn: ({ through, ...thread }: ThreadKey & { through: string }, api) =>
        ask(api, 'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}/read', {
          path: pathOf(thread),
          body: { through },
        }),
      invalidatesTags: (_, error) => (error ? [] : ['Messages']),
    }),
  }),
});
