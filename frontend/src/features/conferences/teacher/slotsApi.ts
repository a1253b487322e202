// The routes of a teacher's own conference slots.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export const {
  useConferenceSlotsQuery,
  useOfferSlotsMutation,
  useBookForFamilyMutation,
  useWithdrawSlotsMutation,
} = serverApi.injectEndpoints({
  endpoints: (build) => ({
    conferenceSlots: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/conferences'),
      // The server reports a change to a booking with its `messages` event.
      providesTags: ['Messages', 'Guardians', 'Day'],
    }),
    offerSlots: build.mutation({
      queryFn: (body: Schemas['OfferedSlots'], api) => ask(api, 'POST /api/conferences', { body }),
      invalidatesTags: ['Messages'],
    }),
    bookForFamily: build.mutation({
      queryFn: ({ id, ...body }: Schemas['BookingRequest'] & { id: string }, api) =>
        ask(api, 'PUT /api/conferences/{id}/booking', { path: { id }, body }),
      invalidatesTags: ['Messages'],
    }),
    withdrawSlots: build.mutation({
      queryFn: (body: Schemas['SlotWithdrawal'], api) =>
        ask(api, 'POST /api/conferences/withdraw', { body }),
      invalidatesTags: ['Messages'],
    }),
  }),
});
