// What the server tells a family, and a teacher's preview of it.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';
import { FAMILY_POLLING, useFamilyChildrenQuery } from '@/widgets/guardians/childrenApi';

export type Child = Schemas['ChildOverview'];

interface PreviewKey {
  id: string;
  /**
   * Not sent. It is part of the query's cache key, so that the preview is fetched again once the
   * teacher's edits reach the server.
   */
  isSaved: boolean;
}

const familyApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    familyPreview: build.query({
      queryFn: ({ id }: PreviewKey, api) =>
        ask(api, 'GET /api/students/{id}/family-preview', { path: { id } }),
      providesTags: ['Day'],
    }),
  }),
});

export const { useFamilyPreviewQuery } = familyApi;

export function useChildren() {
  return useFamilyChildrenQuery(undefined, FAMILY_POLLING);
}
