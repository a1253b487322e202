// The routes for figures, accounts, staff invitations and the audit log.
import type { QueryTextOf } from '@/api/routes';
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export type Account = Schemas['Paged_ListedAccount']['items'][number];
export type AuditEntry = Schemas['AuditEntry'];
/** Null unless the account has a paid subscription that has not been canceled yet. */
export type ChargesPending = Schemas['ChargesPending'] | null;
type For<Body> = { id: string } & Body;

export const adminApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    adminFigures: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/figures'),
      providesTags: ['Day'],
    }),
    schoolSummary: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/reports/summary'),
      providesTags: ['Day'],
    }),
    schoolReviews: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/reports/reviews', { query: {} }),
      providesTags: ['Day'],
    }),
    schoolTerms: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/report-cards/terms'),
    }),
    schoolTimeZone: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/settings'),
    }),
    tokensToRenew: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/tokens'),
    }),
    firstUnassignedPlans: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/unassigned-plans'),
      providesTags: ['Students'],
    }),
    rosterToSettle: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/roster'),
      providesTags: ['Guardians'],
    }),
    accounts: build.query({
      queryFn: (filters: QueryTextOf<'GET /api/admin/users'>, api) =>
        ask(api, 'GET /api/admin/users', { filters }),
      providesTags: ['Users'],
    }),
    changeRole: build.mutation({
      queryFn: ({ id, ...body }: For<Schemas['RoleChange']>, api) =>
        ask(api, 'POST /api/admin/users/{id}/role', { path: { id }, body }),
      invalidatesTags: ['Users'],
    }),
    changeAccountStatus: build.mutation({
      queryFn: ({ id, ...body }: For<Schemas['AccountStatusChange']>, api) =>
        ask(api, 'POST /api/admin/users/{id}/status', { path: { id }, body }),
      invalidatesTags: ['Users'],
    }),
    releaseAddress: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/users/{id}/release-address', { path: { id } }),
      invalidatesTags: ['Users'],
    }),
    declineAdministrator: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'DELETE /api/admin/users/{id}/administrator-request', { path: { id } }),
      invalidatesTags: ['Users'],
    }),
    makeResetLink: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/users/{id}/reset-link', { path: { id } }),
    }),
    handoverChoices: build.query({
      queryFn: (id: string, api) =>
        ask(api, 'GET /api/admin/users/{id}/handover', { path: { id } }),
      keepUnusedDataFor: 0,
    }),
    handOver: build.mutation({
      queryFn: ({ id, ...body }: For<Schemas['ClassHandover']>, api) =>
        ask(api, 'POST /api/admin/users/{id}/handover', { path: { id }, body }),
      invalidatesTags: ['Users', 'Classes'],
    }),
    staffInvitations: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/staff-invitations'),
      providesTags: ['Users'],
    }),
    inviteStaff: build.mutation({
      queryFn: (body: Schemas['StaffInvitee'], api) =>
        ask(api, 'POST /api/admin/staff-invitations', { body }),
      invalidatesTags: ['Users'],
    }),
    cancelStaffInvitation: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'DELETE /api/admin/staff-invitations/{id}', { path: { id } }),
      invalidatesTags: ['Users'],
    }),
    auditLog: build.query({
      queryFn: (filters: QueryTextOf<'GET /api/admin/audit'>, api) =>
        ask(api, 'GET /api/admin/audit', { filters }),
      providesTags: ['Users'],
    }),
    exportAuditLog: build.mutation({
      queryFn: (filters: QueryTextOf<'POST /api/admin/audit/export'>, api) =>
        ask(api, 'POST /api/admin/audit/export', { filters }),
      invalidatesTags: ['Users'],
    }),
  }),
});
