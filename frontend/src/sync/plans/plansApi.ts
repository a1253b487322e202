// What the server knows about plans beyond a teacher's own records.
import type { Schemas } from '@/domain/records';
import { serverApi } from '../serverApi';

export const { useCaseloadQuery, usePlanHistoryQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    caseload: build.query<Schemas['CaseloadStudent'][], undefined>({
      query: () => '/api/caseload',
    }),
    // The version is in the key only so that a change fetches again.
    planHistory: build.query<Schemas['HistoryEntry'][], { id: string; version: number }>({
      query: ({ id }) => `/api/sync/history/plan/${id}`,
    }),
  }),
});
