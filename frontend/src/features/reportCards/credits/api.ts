// The routes of the classes' listings: their titles, credits and weights.
import { ask, serverApi } from '@/sync/serverApi';
import type { ListingChange } from './listings';

const readListings = (id: string, api: Parameters<typeof ask>[0]) =>
  ask(api, 'GET /api/admin/report-cards/terms/{id}/listings', { path: { id } });

export const creditsApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    creditedClasses: build.query({
      queryFn: readListings,
      providesTags: ['ReportCards', 'Classes'],
    }),
    /** For a form that is about to save. If it fails, the list and the open form stay in place. */
    rereadCreditedClasses: build.mutation({ queryFn: readListings }),
    saveListings: build.mutation({
      queryFn: (changes: ListingChange[], api) =>
        ask(api, 'PUT /api/admin/report-cards/listings', { body: { changes } }),
      invalidatesTags: (_, error) => (!error || error.status === 409 ? ['ReportCards'] : []),
    }),
  }),
});
