// A guardian reads one report card, and acknowledges it.
import { ask, serverApi, type Failure } from '@/sync/serverApi';

export const { useFamilyReportCardQuery, useAcknowledgeCardMutation } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    familyReportCard: build.query({
      queryFn: (id: string, api) => ask(api, 'GET /api/family/report-cards/{id}', { path: { id } }),
      providesTags: ['ReportCards', 'Guardians'],
    }),
    acknowledgeCard: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/family/report-cards/{id}/acknowledge', { path: { id } }),
      // After a failure too: the card may have been replaced, or only the answer may have been lost.
      invalidatesTags: ['ReportCards'],
    }),
  }),
});

/** The HTTP status of a failed call, or 0 when no answer came. Undefined if it has not failed. */
export function statusOf({ error }: { error?: unknown }): number | undefined {
  return (error as Failure | undefined)?.status;
}

/** Both routes answer 409 only for a card that a correction has replaced. */
export function isReplaced(call: { error?: unknown }): boolean {
  return statusOf(call) === 409;
}
