// The report cards that the school has issued for the signed-in guardian's children.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';
import { throughOutages } from '../messages/polling';
import { FAMILY_POLLING } from './childrenApi';

export type FamilyCardSummary = Schemas['FamilyCardSummary'];

const { useFamilyReportCardsQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    familyReportCards: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/family/report-cards'),
      providesTags: ['ReportCards', 'Guardians'],
    }),
  }),
});

/** The latest term first. */
export function useFamilyCards() {
  return throughOutages(useFamilyReportCardsQuery(undefined, FAMILY_POLLING));
}
