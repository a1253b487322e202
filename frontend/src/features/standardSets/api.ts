// The requests that change the library of standards.
import type { Schemas } from '@/domain/records/records';
import { ask } from '@/sync/serverApi';
import { libraryApi } from '@/widgets/standards/libraryApi';

/** Long enough for the largest file on poor Wi-Fi. */
export const PATIENCE_MS = 600_000;

interface Change<Body, Path = { id: string }> {
  path: Path;
  body: Body;
}
type OneStandard = Record<'id' | 'standard', string>;

const invalidatesTags = ['Library'] as const;

export const {
  useCreateSetMutation,
  useSaveSetMutation,
  useDeleteSetMutation,
  useAddStandardMutation,
  useSaveStandardMutation,
  useRetireStandardMutation,
  useImportStandardsMutation,
} = libraryApi.injectEndpoints({
  endpoints: (build) => ({
    createSet: build.mutation({
      queryFn: (body: Schemas['NewStandardSet'], api) =>
        ask(api, 'POST /api/standards/sets', { body }),
      invalidatesTags,
    }),
    saveSet: build.mutation({
      queryFn: (change: Change<Schemas['StandardSetReplacement']>, api) =>
        ask(api, 'PUT /api/standards/sets/{id}', change),
      invalidatesTags,
    }),
    deleteSet: build.mutation({
      queryFn: (id: string, api) => ask(api, 'DELETE /api/standards/sets/{id}', { path: { id } }),
      invalidatesTags,
    }),
    addStandard: build.mutation({
      queryFn: (change: Change<Schemas['StandardFields']>, api) =>
        ask(api, 'POST /api/standards/sets/{id}/standards', change),
      invalidatesTags,
    }),
    saveStandard: build.mutation({
      queryFn: (change: Change<Schemas['StandardReplacement'], OneStandard>, api) =>
        ask(api, 'PUT /api/standards/sets/{id}/standards/{standard}', change),
      invalidatesTags,
    }),
    retireStandard: build.mutation({
      queryFn: (change: Change<Schemas['StandardRetirement'], OneStandard>, api) =>
        ask(api, 'PUT /api/standards/sets/{id}/standards/{standard}/retired', change),
      invalidatesTags,
    }),
    importStandards: build.mutation({
      queryFn: (body: Schemas['StandardsImportRequest'], api) =>
        ask(api, 'POST /api/standards/imports', { body, timeoutMs: PATIENCE_MS }),
      invalidatesTags,
    }),
  }),
});
