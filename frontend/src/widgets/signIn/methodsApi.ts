// How the user can sign in, and what the school requires of her.
import { ask, serverApi } from '@/sync/serverApi';

export const methodsApi = serverApi
  .enhanceEndpoints({ addTagTypes: ['SignInMethods'] })
  .injectEndpoints({
    endpoints: (build) => ({
      signInMethods: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/auth/methods'),
        providesTags: ['SignInMethods'],
      }),
    }),
  });

export const { useSignInMethodsQuery } = methodsApi;

/** Dispatch this after a request that changes the answer. */
export const methodsChanged = () => methodsApi.util.invalidateTags(['SignInMethods']);
