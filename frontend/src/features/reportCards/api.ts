// The office's requests for closing a term, and for issuing its cards and getting them home.
import type { Schemas } from '@/domain/records/records';
import { ask, serverApi } from '@/sync/serverApi';

export type ReportTerm = Schemas['ListedReportTerm'];
export type ClosingClass = Schemas['ClosingClass'];
export type CheckedCard = Schemas['CheckedCard'];
export type DeliveredCard = Schemas['DeliveredCard'];

/** `id` is the term's. */
type InTerm<Body> = { id: string } & Body;

/** `classId` is the class that the student is in now. */
type Carrying = InTerm<{ student: string; classId: string }>;

const CARRY = 'POST /api/admin/report-cards/terms/{id}/students/{student}/carry';

interface SignedCopy {
  /** The card's. */
  id: string;
  termId: string;
  isSigned: boolean;
}

export const cardsApi = serverApi.injectEndpoints({
  endpoints: (build) => ({
    reportTerms: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/report-cards/terms'),
      providesTags: ['ReportCards'],
    }),
    termProgress: build.query({
      queryFn: (id: string, api) =>
        ask(api, 'GET /api/admin/report-cards/terms/{id}', { path: { id } }),
      providesTags: ['ReportCards'],
    }),
    remindTeachers: build.mutation({
      queryFn: ({ id, ...body }: InTerm<Schemas['ChosenClasses']>, api) =>
        ask(api, 'POST /api/admin/report-cards/terms/{id}/remind', { path: { id }, body }),
      invalidatesTags: ['ReportCards'],
    }),
    lockTerm: build.mutation({
      queryFn: ({ id, ...body }: InTerm<Schemas['ChosenClasses']>, api) =>
        ask(api, 'POST /api/admin/report-cards/terms/{id}/lock', { path: { id }, body }),
      invalidatesTags: ['ReportCards'],
    }),
    reopenClasses: build.mutation({
      queryFn: ({ id, ...body }: InTerm<Schemas['ClassReopening']>, api) =>
        ask(api, 'POST /api/admin/report-cards/terms/{id}/reopen', { path: { id }, body }),
      invalidatesTags: ['ReportCards'],
    }),
    checkedCards: build.query({
      queryFn: (id: string, api) =>
        ask(api, 'GET /api/admin/report-cards/terms/{id}/check', { path: { id } }),
      providesTags: ['ReportCards'],
      // A check from an earlier visit must not pass for the present one.
      keepUnusedDataFor: 0,
    }),
    cardPreview: build.query({
      queryFn: (path: InTerm<{ student: string }>, api) =>
        ask(api, 'GET /api/admin/report-cards/terms/{id}/students/{student}', { path }),
      providesTags: ['ReportCards'],
      keepUnusedDataFor: 0,
    }),
    issueCards: build.mutation({
      queryFn: ({ id, ...body }: InTerm<Schemas['CardIssue']>, api) =>
        ask(api, 'POST /api/admin/report-cards/terms/{id}/issue', { path: { id }, body }),
      invalidatesTags: ['ReportCards'],
    }),
    correctCards: build.mutation({
      queryFn: ({ id, ...body }: InTerm<Schemas['CardCorrection']>, api) =>
        ask(api, 'POST /api/admin/report-cards/terms/{id}/correct', { path: { id }, body }),
      invalidatesTags: ['ReportCards'],
    }),
    /** Saves nothing. It has no tag, because the server refuses it once the terms are carried. */
    carryPreview: build.query({
      queryFn: ({ classId, ...path }: Carrying, api) =>
        ask(api, CARRY, { path, body: { classId, isPreview: true } }),
      keepUnusedDataFor: 0,
    }),
    carryTerms: build.mutation({
      queryFn: ({ classId, ...path }: Carrying, api) =>
        ask(api, CARRY, { path, body: { classId, isPreview: false } }),
      invalidatesTags: (_, error) => (error ? [] : ['ReportCards']),
    }),
    deliveredCards: build.query({
      queryFn: (id: string, api) =>
        ask(api, 'GET /api/admin/report-cards/terms/{id}/cards', { path: { id } }),
      providesTags: ['ReportCards'],
    }),
    wholeCard: build.query({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/report-cards/cards/read', { body: { ids: [id] } }),
      keepUnusedDataFor: 0,
    }),
    remindFamilies: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'POST /api/admin/report-cards/terms/{id}/remind-families', { path: { id } }),
    }),
    markCardSigned: build.mutation({
      queryFn: ({ id, isSigned }: SignedCopy, api) =>
        ask(api, 'PUT /api/admin/report-cards/cards/{id}/signed', {
          path: { id },
          body: { isSigned },
        }),
      // The office ticks a pile of cards in a row, so the whole list is not fetched after each.
      onQueryStarted: async (
        { termId, id, isSigned },
        { dispatch, queryFulfilled },
      ): Promise<void> => {
        const isSaved = await queryFulfilled.then(
          () => true,
          () => false,
        );
        if (!isSaved) return;
        dispatch(
          cardsApi.util.updateQueryData('deliveredCards', termId, (cards) => {
            const card = cards.find((it) => it.id === id);
            if (card) card.isSigned = isSigned;
          }),
        );
      },
    }),
  }),
});
