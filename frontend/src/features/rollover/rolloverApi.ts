// The routes of the year's rollover, and the searches of its form.
import { gradeLevelName } from '@/domain/classes/gradeLevels';
import type { Schemas } from '@/domain/records/records';
import { answerOf, ask, serverApi } from '@/sync/serverApi';

export type Plan = Schemas['RolloverPlan'];
export type RolloverRequest = Schemas['RolloverRequest'];

/** A student or a class that is picked in the form. */
export interface Picked {
  id: string;
  name: string;
  /** Tells namesakes apart. */
  detail: string;
}

/** A large school's rollover changes thousands of records. */
const PATIENCE = { timeoutMs: 300_000 };

export const {
  useSchoolYearQuery,
  useTermsBeforeRolloverQuery,
  usePreviewRolloverMutation,
  useRollOverMutation,
  useUndoRolloverMutation,
  useStudentsToKeepQuery,
  useClassesToKeepQuery,
} = serverApi.injectEndpoints({
  endpoints: (build) => ({
    schoolYear: build.query({
      queryFn: (_: undefined, api) =>
        answerOf(api, async (client) => {
          const [state, calendar] = await Promise.all([
            client.request('GET /api/admin/rollover'),
            client.request('GET /api/admin/calendar'),
          ]);
          return { state, calendar };
        }),
      // The form starts from the first answer, which must not be an old one.
      keepUnusedDataFor: 0,
    }),
    termsBeforeRollover: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/report-cards/terms'),
      providesTags: ['ReportCards'],
      keepUnusedDataFor: 0,
    }),
    previewRollover: build.mutation({
      queryFn: (body: RolloverRequest, api) =>
        ask(api, 'POST /api/admin/rollover/preview', { body, ...PATIENCE }),
    }),
    rollOver: build.mutation({
      queryFn: (body: RolloverRequest, api) =>
        ask(api, 'POST /api/admin/rollover', { body, ...PATIENCE }),
    }),
    undoRollover: build.mutation({
      queryFn: (_: undefined, api) => ask(api, 'POST /api/admin/rollover/undo', PATIENCE),
    }),
    studentsToKeep: build.query({
      queryFn: (search: string, api) =>
        answerOf(api, async (client): Promise<Picked[]> => {
          const query = { search, hasLeft: false };
          const { items } = await client.request('GET /api/admin/students', { query });
          return items.flatMap(({ id, name, sisId, gradeLevel, ofSchool }) => {
            // A rollover moves nobody else up.
            if (!ofSchool || !gradeLevel) return [];
            const level = gradeLevelName(gradeLevel);
            return { id, name, detail: sisId ? `${level}, ID ${sisId}` : level };
          });
        }),
    }),
    classesToKeep: build.query({
      queryFn: (search: string, api) =>
        answerOf(api, async (client): Promise<Picked[]> => {
          const { items } = await client.request('GET /api/admin/classes', { query: { search } });
          return items
            .filter(({ archivedYear }) => !archivedYear)
            .map(({ id, name, teachers }) => ({ id, name, detail: teachers.join(', ') }));
        }),
    }),
  }),
});
