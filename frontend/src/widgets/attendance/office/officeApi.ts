// The office's marks on the server, and the students whom it can mark.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

/** A student's whole record is read again after an edit of one's own, and not after a live event. */
const MARKED = ['Attendance', { type: 'Students', id: 'record' }] as const;

export const officeApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    studentsToMark: build.query({
      queryFn: (search: string, api) =>
        ask(api, 'GET /api/admin/students', { query: { search, page: 0, hasLeft: false } }),
      providesTags: ['Students'],
    }),
    keptAttendance: build.query({
      queryFn: (id: string, api) =>
        ask(api, 'GET /api/admin/students/{id}/attendance', { path: { id }, query: {} }),
      providesTags: ['Attendance', 'Day', 'Students'],
    }),
    saveOfficeMarks: build.mutation({
      queryFn: (body: Schemas['OfficeMarking'], api) =>
        ask(api, 'PUT /api/admin/attendance/marks', { body }),
      invalidatesTags: MARKED,
    }),
    saveClassRoll: build.mutation({
      queryFn: ({ id, ...body }: Schemas['RollChanges'] & { id: string }, api) =>
        ask(api, 'PUT /api/admin/classes/{id}/attendance', { path: { id }, body }),
      invalidatesTags: MARKED,
    }),
  }),
});
