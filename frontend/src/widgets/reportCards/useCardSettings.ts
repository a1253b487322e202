// What the school's report cards show. The browser keeps the last answer, for working offline.
import { DEFAULT_CARD_SETTINGS, type CardSettings } from '@/domain/reportCards/settings';
import { ask, serverApi } from '@/sync/serverApi';
import { useKeptAnswer } from '../keptAnswer';

const FRESH_SECONDS = 60;

export const { useCardSettingsQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    cardSettings: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/report-cards/settings'),
      providesTags: ['ReportCards', 'Day'],
    }),
  }),
});

/** The defaults, until this browser has been told of the school's. */
export function useCardSettings(): CardSettings {
  const { data } = useCardSettingsQuery(undefined, { refetchOnMountOrArgChange: FRESH_SECONDS });
  return useKeptAnswer('card-settings', data) ?? DEFAULT_CARD_SETTINGS;
}
