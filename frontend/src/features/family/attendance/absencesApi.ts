// A guardian reports an absence, or takes the report back.
import { RequestError } from '@/api/http';
import type { BodyOf } from '@/api/routes';
import type { Client } from '@/sync/Client';
import { answerOf, ask, serverApi } from '@/sync/serverApi';

type NewReport = BodyOf<'PUT /api/family/absence-reports/{id}'> & { id: string };

/** 'idTaken' means that an earlier try did arrive, with other days or words. */
async function send(client: Client, { id, ...body }: NewReport): Promise<'sent' | 'idTaken'> {
  try {
    await client.request('PUT /api/family/absence-reports/{id}', { path: { id }, body });
    return 'sent';
  } catch (error) {
    if (error instanceof RequestError && error.body?.cause?.code === 'id_in_use') return 'idTaken';
    throw error;
  }
}

export const { useReportAbsenceMutation, useTakeReportBackMutation } = serverApi.injectEndpoints({
  endpoints: (build) => ({
    reportAbsence: build.mutation({
      queryFn: (report: NewReport, api) => answerOf(api, (client) => send(client, report)),
      invalidatesTags: ['Guardians'],
    }),
    takeReportBack: build.mutation({
      queryFn: (id: string, api) =>
        ask(api, 'DELETE /api/family/absence-reports/{id}', { path: { id } }),
      invalidatesTags: ['Guardians'],
    }),
  }),
});
