// The routes for the school's invitations to whole families.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export type Adult = Schemas['InvitableAdult'];
export type Child = Schemas['InvitedChild'];
export type Invitation = Schemas['FamilyInvitation'];

export const { useInvitableAdultsQuery, useUnlinkedStudentsQuery, useInviteFamiliesMutation } =
  serverApi.injectEndpoints({
    endpoints: (build) => ({
      invitableAdults: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/family-invitations'),
        providesTags: ['Guardians', 'Students'],
      }),
      unlinkedStudents: build.query({
        queryFn: async (_: undefined, api) => {
          const answer = await ask(api, 'GET /api/admin/reports/contact', { query: {} });
          if ('error' in answer) return answer;
          return { data: answer.data.flatMap((row) => (row.guardians === 0 ? row.student : [])) };
        },
        providesTags: ['Guardians', 'Students'],
      }),
      inviteFamilies: build.mutation({
        queryFn: (body: Schemas['FamilyInvitees'], api) =>
          ask(api, 'POST /api/admin/family-invitations', { body }),
        invalidatesTags: ['Guardians', 'Students'],
      }),
    }),
  });
