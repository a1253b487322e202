// The school's students and classes on the server.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';
import type { StudentFilter } from './lists/api';

export type StudentRecord = Schemas['StudentRecord'];

export interface ListQuery {
  search: string;
  page: number;
}

interface EnrollmentKey {
  classId: string;
  studentId: string;
}

interface Post {
  classId: string;
  teacherId: string;
}

const ROSTERS = ['Students', 'Classes'] as const;
const LOOKS = { type: 'Students', id: 'looks' } as const;

export const registrarApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    schoolStudents: build.query({
      queryFn: (query: ListQuery & StudentFilter, api) =>
        ask(api, 'GET /api/admin/students', { query }),
      providesTags: ['Students'],
    }),
    schoolClasses: build.query({
      queryFn: (query: ListQuery & { withoutTeacher?: boolean }, api) =>
        ask(api, 'GET /api/admin/classes', { query }),
      providesTags: ['Classes'],
    }),
    classRoster: build.query({
      queryFn: (id: string, api) => ask(api, 'GET /api/admin/classes/{id}', { path: { id } }),
      providesTags: ['Classes'],
    }),
    archiveClass: build.mutation({
      queryFn: ({ id, ...body }: { id: string; archived: boolean }, api) =>
        ask(api, 'PUT /api/admin/classes/{id}/archive', { path: { id }, body }),
      invalidatesTags: ROSTERS,
    }),
    assignableTeachers: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/assignable-teachers'),
      providesTags: ['Users'],
    }),
    studentRecord: build.query({
      queryFn: (id: string, api) => ask(api, 'GET /api/students/{id}/record', { path: { id } }),
      // The server logs each reading as a look. So this has no tag that a live event invalidates,
      // and an answer is not kept to be shown again.
      providesTags: [{ type: 'Students', id: 'record' }],
      keepUnusedDataFor: 0,
    }),
    recordLooks: build.query({
      queryFn: ({ id, page }: { id: string; page: number }, api) =>
        ask(api, 'GET /api/admin/students/{id}/looks', { path: { id }, query: { page } }),
      providesTags: [LOOKS],
    }),
    saveSchoolStudent: build.mutation({
      queryFn: ({ id, ...body }: Schemas['StudentDetails'] & { id: string }, api) =>
        ask(api, 'PUT /api/admin/students/{id}', { path: { id }, body }),
      invalidatesTags: ROSTERS,
    }),
    exportStudentRecord: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/students/{id}/export', { path: { id } }),
      invalidatesTags: [LOOKS],
    }),
    eraseStudent: build.mutation({
      queryFn: ({ id, ...body }: { id: string; name: string }, api) =>
        ask(api, 'POST /api/admin/students/{id}/erase', { path: { id }, body }),
    }),
    startPlan: build.mutation({
      queryFn: ({ id, ...body }: Schemas['PlanStart'] & { id: string }, api) =>
        ask(api, 'PUT /api/admin/plans/{id}', { path: { id }, body }),
      invalidatesTags: ROSTERS,
    }),
    assignCaseManager: build.mutation({
      queryFn: ({ planId, ...body }: { planId: string; caseManagerId: string }, api) =>
        ask(api, 'PUT /api/admin/plans/{id}/case-manager', { path: { id: planId }, body }),
      invalidatesTags: ROSTERS,
    }),
    unassignedPlans: build.query({
      queryFn: ({ search, page }: ListQuery, api) =>
        ask(api, 'GET /api/admin/unassigned-plans', { query: { search, page } }),
      providesTags: ['Students'],
    }),
    deletePlan: build.mutation({
      queryFn: (id: string, api) => ask(api, 'DELETE /api/admin/plans/{id}', { path: { id } }),
      invalidatesTags: ROSTERS,
    }),
    restorePlan: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/plans/{id}/restore', { path: { id } }),
      invalidatesTags: ROSTERS,
    }),
    enrollStudent: build.mutation({
      queryFn: ({ classId, studentId }: EnrollmentKey, api) =>
        ask(api, 'PUT /api/admin/classes/{id}/students/{student}', {
          path: { id: classId, student: studentId },
        }),
      invalidatesTags: ROSTERS,
    }),
    unenrollStudent: build.mutation({
      queryFn: ({ classId, studentId }: EnrollmentKey, api) =>
        ask(api, 'DELETE /api/admin/classes/{id}/students/{student}', {
          path: { id: classId, student: studentId },
        }),
      invalidatesTags: ROSTERS,
    }),
    addCoTeacher: build.mutation({
      queryFn: ({ classId, teacherId }: Post, api) =>
        ask(api, 'PUT /api/admin/classes/{id}/teachers/{teacher}', {
          path: { id: classId, teacher: teacherId },
        }),
      invalidatesTags: ROSTERS,
    }),
    removeCoTeacher: build.mutation({
      queryFn: ({ classId, teacherId }: Post, api) =>
        ask(api, 'DELETE /api/admin/classes/{id}/teachers/{teacher}', {
          path: { id: classId, teacher: teacherId },
        }),
      invalidatesTags: ROSTERS,
    }),
  }),
});
