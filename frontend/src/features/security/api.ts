// The routes for the school's sign-in rules, and for everyone's API tokens.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export type Rules = Schemas['SignInRules'];
export type Provider = Schemas['ProviderSetup'];
export type StaffMember = Schemas['StaffSignIn'];

export const securityApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    signInRules: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/sign-in'),
      providesTags: ['Users'],
    }),
    testProvider: build.mutation({
      // The server asks the provider several things, and waits 6 seconds for each.
      queryFn: (_: undefined, api) =>
        ask(api, 'POST /api/admin/sign-in/test', { timeoutMs: 60_000 }),
    }),
    whoMayRegister: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/settings'),
    }),
    schoolTokens: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/tokens'),
      providesTags: ['Users'],
    }),
    revokeSchoolToken: build.mutation({
      queryFn: (id: string, api) => ask(api, 'DELETE /api/admin/tokens/{id}', { path: { id } }),
      invalidatesTags: ['Users'],
    }),
  }),
});
