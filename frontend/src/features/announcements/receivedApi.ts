// The school's announcements to the signed-in guardian.
import { ask, serverApi } from '@/sync/serverApi';

export const { useReceivedAnnouncementsQuery, useMarkAnnouncementsReadMutation } =
  serverApi.injectEndpoints({
    endpoints: (build) => ({
      receivedAnnouncements: build.query({
        queryFn: (page: number, api) =>
          ask(api, 'GET /api/family/announcements', { query: { page } }),
        providesTags: ['Messages', 'Guardians'],
      }),
      markAnnouncementsRead: build.mutation({
        queryFn: (ids: string[], api) =>
          ask(api, 'POST /api/family/announcements/read', { body: { ids } }),
        invalidatesTags: (_, error) => (error ? [] : ['Messages']),
      }),
    }),
  });
