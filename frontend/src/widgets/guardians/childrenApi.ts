// The children whom the signed-in account follows as a guardian.
import { ask, serverApi } from '@/sync/serverApi';

/** How often a family's pages ask again. */
export const FAMILY_POLLING = { pollingInterval: 60_000 };

export const { useFamilyChildrenQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    familyChildren: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/family/children'),
      providesTags: ['Guardians', 'Day'],
    }),
  }),
});
