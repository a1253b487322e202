// Saves the settings of the school's report cards.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export const { useSaveCardSettingsMutation } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    saveCardSettings: build.mutation({
      queryFn: (body: Schemas['ReportCardReplacement'], api) =>
        ask(api, 'PUT /api/admin/report-cards/settings', { body }),
      invalidatesTags: ['ReportCards'],
    }),
  }),
});
