// The routes of the server's backups.
import { ask, serverApi } from '@/sync/serverApi';

export const backupsApi = serverApi.enhanceEndpoints({ addTagTypes: ['Backups'] }).injectEndpoints({
  endpoints: (build) => ({
    backups: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/backups'),
      providesTags: ['Backups'],
    }),
    makeBackup: build.mutation({
      queryFn: (_: undefined, api) =>
        ask(api, 'POST /api/admin/backups', { timeoutMs: 60 * 60_000 }),
      invalidatesTags: ['Backups'],
    }),
  }),
});
