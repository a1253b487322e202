// The routes of one student's issued cards, transcript and transfer courses.
import type { Schemas } from '@/domain/records/records';
import { answerOf, ask, serverApi } from '@/sync/serverApi';

export type StudentResults = Schemas['StudentResults'];
export type TransferCourse = Schemas['TransferCourse'];
export type TransferEntry = Schemas['TransferEntry'];

/** `id` is the student's. */
interface CoursePath {
  id: string;
  course: string;
}

const readResults = (id: string, api: Parameters<typeof ask>[0]) =>
  ask(api, 'GET /api/admin/report-cards/students/{id}', { path: { id } });

export const transcriptsApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    studentResults: build.query({
      queryFn: readResults,
      providesTags: ['ReportCards', 'Students'],
      keepUnusedDataFor: 0,
    }),
    /** For a form that is about to save. If it fails, the page and the open form stay in place. */
    rereadStudentResults: build.mutation({ queryFn: readResults }),
    isSchoolsStudent: build.query({
      queryFn: (id: string, api) =>
        answerOf(api, async (client) => {
          const entry = await client.request('GET /api/admin/students/{id}', { path: { id } });
          return Boolean(entry.student.ofSchool);
        }),
      providesTags: ['Students'],
    }),
    /** Whether any class of this year has credits. */
    schoolGivesCredits: build.query({
      queryFn: (_: undefined, api) =>
        answerOf(api, async (client) => {
          const [term] = await client.request('GET /api/admin/report-cards/terms');
          if (!term) return false;
          const classes = await client.request('GET /api/admin/report-cards/terms/{id}/listings', {
            path: { id: term.id },
          });
          return classes.some(({ listing }) => listing.credits !== null && !listing.isLeftOff);
        }),
    }),
    studentsCard: build.query({
      queryFn: (id: string, api) =>
        answerOf(api, async (client) => {
          const body = { ids: [id] };
          const [issued] = await client.request('POST /api/admin/report-cards/cards/read', {
            body,
          });
          if (!issued) throw new Error('This card was not found.');
          return issued;
        }),
    }),
    exportTranscript: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/report-cards/students/{id}/transcript', { path: { id } }),
    }),
    saveTransferCourse: build.mutation({
      queryFn: ({ entry, ...path }: CoursePath & { entry: TransferEntry }, api) =>
        ask(api, 'PUT /api/admin/report-cards/students/{id}/courses/{course}', {
          path,
          body: entry,
        }),
      invalidatesTags: ['ReportCards'],
    }),
    deleteTransferCourse: build.mutation({
      queryFn: (path: CoursePath, api) =>
        ask(api, 'DELETE /api/admin/report-cards/students/{id}/courses/{course}', { path }),
      invalidatesTags: ['ReportCards'],
    }),
  }),
});
