// The routes of announcements, for those who send them.
import type { BaseQueryApi } from '@reduxjs/toolkit/query/react';
import { everyPage } from '@/api/readMany';
import type { Schemas } from '@/domain/records/records';
import { answerOf, ask, serverApi } from '@/sync/serverApi';

export type SentAnnouncement = Schemas['Paged_SentAnnouncement']['items'][number];

/** With neither classes nor grade levels, the school's is for every family. */
export type Audience = Pick<Schemas['Announcement'], 'ofSchool' | 'classIds' | 'gradeLevels'>;

export function isWholeSchool({ ofSchool, classIds, gradeLevels }: Audience): boolean {
  return ofSchool && classIds.length === 0 && gradeLevels.length === 0;
}

type Words = Pick<Schemas['NewAnnouncement'], 'id' | 'body' | 'sendAt' | 'isPreview'>;

function post(api: BaseQueryApi, audience: Audience, words: Words) {
  const { ofSchool, classIds, gradeLevels } = audience;
  if (!ofSchool) {
    return ask(api, 'POST /api/messages/announcements', { body: { ...words, classIds } });
  }
  const body = { ...words, classIds, gradeLevels, wholeSchool: isWholeSchool(audience) };
  return ask(api, 'POST /api/admin/announcements', { body });
}

const PREVIEW = { id: '00000000-0000-0000-0000-000000000000', body: '', isPreview: true };

export const announcementsApi = serverApi
  .enhanceEndpoints({ addTagTypes: ['Announcements'] })
  .injectEndpoints({
    endpoints: (build) => ({
      sentAnnouncements: build.query({
        queryFn: (page: number, api) => ask(api, 'GET /api/announcements', { query: { page } }),
        providesTags: ['Announcements'],
      }),
      announcementReport: build.query({
        queryFn: (id: string, api) => ask(api, 'GET /api/announcements/{id}', { path: { id } }),
        providesTags: ['Announcements', 'Guardians'],
      }),
      announcementReach: build.query({
        queryFn: (audience: Audience, api) => post(api, audience, PREVIEW),
      }),
      classesToAnnounceTo: build.query({
        queryFn: (_: undefined, api) =>
          answerOf(api, async (client) => {
            const all = await everyPage((page) =>
              client.request('GET /api/admin/classes', { query: { page } }),
            );
            return all.filter(({ archivedYear }) => !archivedYear);
          }),
      }),
      announce: build.mutation({
        queryFn: ({ audience, ...words }: Words & { audience: Audience }, api) =>
          post(api, audience, words),
        invalidatesTags: ['Messages', 'Announcements'],
      }),
      cancelAnnouncement: build.mutation({
        queryFn: (id: string, api) => ask(api, 'DELETE /api/announcements/{id}', { path: { id } }),
        invalidatesTags: ['Announcements'],
      }),
    }),
  });
