// The school's attendance on the server. Its live event invalidates the `Attendance` tag.
import type { BodyOf } from '@/api/routes';
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

/** In case a live event is lost. It also keeps "out now" in step with the clock. */
export const POLLED = { pollingInterval: 60_000, skipPollingIfUnfocused: true };

export const attendanceApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    attendanceDay: build.query({
      queryFn: (date: string, api) =>
        ask(api, 'GET /api/admin/attendance/day', { query: { date } }),
      providesTags: ['Attendance', 'Day'],
    }),
    classRoll: build.query({
      queryFn: ({ id, date }: { id: string; date: string }, api) =>
        ask(api, 'GET /api/admin/classes/{id}/attendance', { path: { id }, query: { date } }),
      providesTags: ['Attendance'],
    }),
    receivedReports: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/absence-reports'),
      providesTags: ['Attendance', 'Day'],
    }),
    answerReport: build.mutation({
      queryFn: ({ id, ...body }: Schemas['ReportAnswer'] & { id: string }, api) =>
        ask(api, 'POST /api/admin/absence-reports/{id}/answer', { path: { id }, body }),
      invalidatesTags: ['Attendance'],
    }),
    attendanceClasses: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/attendance/classes'),
      providesTags: ['Attendance', 'Classes'],
    }),
    saveAttendanceSettings: build.mutation({
      queryFn: (body: BodyOf<'PUT /api/admin/attendance/settings'>, api) =>
        ask(api, 'PUT /api/admin/attendance/settings', { body }),
      invalidatesTags: ['Attendance'],
    }),
  }),
});
