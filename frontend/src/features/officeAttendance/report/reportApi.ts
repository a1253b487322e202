// The attendance report. It arrives whole, and is searched, sorted and paged in the browser.
import type { QueryOf } from '@/api/routes';
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export type Report = Schemas['AttendanceReport'];
export type ReportQuery = QueryOf<'GET /api/admin/attendance/report'>;

export const { useAttendanceReportQuery, useAttendanceTermsQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    attendanceReport: build.query({
      queryFn: (query: ReportQuery, api) => ask(api, 'GET /api/admin/attendance/report', { query }),
      // Not `Attendance`: every roll call in the school would have the whole year added up again.
      providesTags: ['Day'],
    }),
    attendanceTerms: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/school-calendar'),
    }),
  }),
});
