// What the gradebook asks the server for, beyond the daily pull.
import type { Schemas } from '@/domain/records';
import { serverApi } from '../serverApi';

export const { useWholeClassQuery } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    wholeClass: build.query<Schemas['WholeClass'], string>({
      query: (id) => `/api/sync/classes/${id}`,
      keepUnusedDataFor: 0,
    }),
  }),
});
