// The school's reports. Each arrives whole, and is searched and paged in the browser.
import type { QueryTextOf } from '@/api/routes';
import { ask, serverApi } from '@/sync/serverApi';

/** The ids that narrow a report. An empty one does not narrow it. */
export type Coverage = Required<QueryTextOf<'GET /api/admin/reports/grades'>>;

export const {
  useReportClassesQuery,
  useReportCalendarQuery,
  useGradeReportQuery,
  useAttentionReportQuery,
  useReviewReportQuery,
  useSkillReportQuery,
  useStandardReportQuery,
  useContactReportQuery,
} = serverApi.injectEndpoints({
  endpoints: (build) => ({
    reportClasses: build.query({
      queryFn: (term: string, api) =>
        ask(api, 'GET /api/admin/reports/classes', { query: { term } }),
    }),
    reportCalendar: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/school-calendar'),
      // A term from an earlier visit may be gone, and the server would refuse it.
      keepUnusedDataFor: 0,
    }),
    gradeReport: build.query({
      queryFn: (query: Coverage, api) => ask(api, 'GET /api/admin/reports/grades', { query }),
      providesTags: ['Day'],
    }),
    attentionReport: build.query({
      queryFn: (query: Coverage, api) => ask(api, 'GET /api/admin/reports/attention', { query }),
      providesTags: ['Day'],
    }),
    reviewReport: build.query({
      queryFn: ({ teacher, class: inClass }: Coverage, api) =>
        ask(api, 'GET /api/admin/reports/reviews', { query: { teacher, class: inClass } }),
      providesTags: ['Day'],
    }),
    skillReport: build.query({
      queryFn: (query: Coverage, api) => ask(api, 'GET /api/admin/reports/skills', { query }),
      providesTags: ['Day'],
    }),
    standardReport: build.query({
      queryFn: (query: Coverage, api) => ask(api, 'GET /api/admin/reports/standards', { query }),
      providesTags: ['Day'],
    }),
    contactReport: build.query({
      queryFn: (query: Coverage, api) => ask(api, 'GET /api/admin/reports/contact', { query }),
      providesTags: ['Day'],
    }),
  }),
});

/**
 * Adapts a query for `Loaded`, so that one class's figures never show under another's name while
 * loading.
 */
export function current<Data>(query: {
  currentData?: Data;
  error?: unknown;
  refetch: () => unknown;
}) {
  return { ...query, data: query.currentData };
}
