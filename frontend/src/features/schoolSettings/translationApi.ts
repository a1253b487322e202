// The school's translation server, if it has named one.
import { ask, serverApi } from '@/sync/serverApi';

export const { useTranslationSettingsQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    translationSettings: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/translation'),
    }),
  }),
});
