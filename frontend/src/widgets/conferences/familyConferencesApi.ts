// A guardian's conferences, which her home page and the Conferences screen both read.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';
import { usePolling } from '../messages/polling';

export type FamilyConference = Schemas['FamilyConference'];

const { useFamilyConferencesQuery, useBookConferenceMutation, useCancelConferenceMutation } =
  serverApi.injectEndpoints({
    endpoints: (build) => ({
      familyConferences: build.query({
        queryFn: (_: undefined, api) => ask(api, 'GET /api/family/conferences'),
        // The server reports a change to a booking with its `messages` event.
        providesTags: ['Messages', 'Guardians'],
      }),
      // A refusal invalidates the tag too, so that the times are fresh when someone was quicker.
      bookConference: build.mutation({
        queryFn: ({ id, ...body }: Schemas['BookingRequest'] & { id: string }, api) =>
          ask(api, 'PUT /api/family/conferences/{id}', { path: { id }, body }),
        invalidatesTags: ['Messages'],
      }),
      cancelConference: build.mutation({
        queryFn: (id: string, api) =>
          ask(api, 'DELETE /api/family/conferences/{id}', { path: { id } }),
        invalidatesTags: ['Messages'],
      }),
    }),
  });

export { useBookConferenceMutation, useCancelConferenceMutation };

/** It asks again every few `seconds`, since no event tells her of new times or of others' bookings. */
export function useFamilyConferences(seconds: number) {
  return useFamilyConferencesQuery(undefined, usePolling(seconds));
}
