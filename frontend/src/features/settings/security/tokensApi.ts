// The user's own API tokens. Making one is not here, because its answer must stay out of the store.
import { ask, serverApi } from '@/sync/serverApi';

const tokensApi = serverApi.enhanceEndpoints({ addTagTypes: ['OwnTokens'] }).injectEndpoints({
  endpoints: (build) => ({
    ownTokens: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/auth/tokens'),
      providesTags: ['OwnTokens'],
    }),
    revokeOwnToken: build.mutation({
      queryFn: (id: string, api) => ask(api, 'DELETE /api/auth/tokens/{id}', { path: { id } }),
      invalidatesTags: ['OwnTokens'],
    }),
  }),
});

export const { useOwnTokensQuery, useRevokeOwnTokenMutation } = tokensApi;

export const tokensChanged = () => tokensApi.util.invalidateTags(['OwnTokens']);
