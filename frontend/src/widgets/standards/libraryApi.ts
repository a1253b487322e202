// Reads the library of standards, which is on the server and is not synced.
import { ask, serverApi } from '@/sync/serverApi';

export const libraryApi = serverApi.enhanceEndpoints({ addTagTypes: ['Library'] }).injectEndpoints({
  endpoints: (build) => ({
    standardSets: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/standards/sets'),
      providesTags: ['Library'],
    }),
    standardSet: build.query({
      queryFn: (id: string, api) => ask(api, 'GET /api/standards/sets/{id}', { path: { id } }),
      providesTags: ['Library'],
    }),
    foundStandards: build.query({
      queryFn: (filters: { q: string; subject: string; grade: string }, api) =>
        ask(api, 'GET /api/standards', { filters }),
      providesTags: ['Library'],
    }),
  }),
});

export const { useStandardSetsQuery, useStandardSetQuery, useFoundStandardsQuery } = libraryApi;
