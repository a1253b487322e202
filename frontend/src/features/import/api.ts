// The requests of an import, for a teacher's own classes or for the whole school.
import { failureOf, RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import type { Client } from '@/sync/Client';
import { ask, serverApi } from '@/sync/serverApi';

export type Preview = Schemas['ImportPreview'];
export type Choices = Schemas['ImportChoices'];
export type ImportFile = Schemas['ImportFile'];

export const OWN = {
  list: 'GET /api/imports',
  preview: 'POST /api/imports/preview',
  run: 'POST /api/imports',
  undo: 'POST /api/imports/{id}/undo',
} as const;
export const SCHOOL = {
  list: 'GET /api/admin/imports',
  preview: 'POST /api/admin/imports/preview',
  run: 'POST /api/admin/imports',
  undo: 'POST /api/admin/imports/{id}/undo',
} as const;
export type ImportRoutes = typeof OWN | typeof SCHOOL;

/** Long enough for the largest file on poor Wi-Fi. */
export const PATIENCE_MS = 600_000;
const CUT_OFF =
  'The connection was lost. Recent imports shows whether it went through, and importing again is safe.';

export const importApi = serverApi.enhanceEndpoints({ addTagTypes: ['Imports'] }).injectEndpoints({
  endpoints: (build) => ({
    recentImports: build.query({
      queryFn: (routes: ImportRoutes, api) => ask(api, routes.list),
      providesTags: ['Imports'],
    }),
    waitingPeople: build.query({
      queryFn: (_: undefined, api) => ask(api, 'GET /api/admin/roster'),
      providesTags: ['Imports', 'Guardians'],
    }),
    inviteWaiting: build.mutation({
      queryFn: (body: Schemas['RosterInvitees'], api) =>
        ask(api, 'POST /api/admin/roster/invitations', { body, timeoutMs: PATIENCE_MS }),
      invalidatesTags: ['Imports'],
    }),
    chooseAccount: build.mutation({
      queryFn: ({ person, user }: { person: string; user: string }, api) =>
        ask(api, 'PUT /api/admin/roster/teachers/{id}/account/{user}', {
          path: { id: person, user },
        }),
      invalidatesTags: ['Imports'],
    }),
  }),
});

/** `onProgress` gets 0 to 100. */
export async function runImport(
  client: Client,
  routes: ImportRoutes,
  body: Schemas['ImportRequest'],
  onProgress: (percent: number) => void,
): Promise<Schemas['Imported']> {
  const progress = { hasBegun: false };
  function onLine(event: Schemas['ImportEvent']) {
    progress.hasBegun = true;
    if (event.event === 'progress') onProgress((event.done / event.total) * 100);
  }
  const last = await client
    .request(routes.run, { body, onLine, timeoutMs: PATIENCE_MS })
    .catch((error: unknown) => {
      throw progress.hasBegun ? new RequestError(CUT_OFF) : error;
    });
  if ('event' in last && last.event === 'imported') return last;
  throw failureOf(0, last, CUT_OFF);
}

/** What each card of the review is given. */
export interface StepProps {
  preview: Preview;
  choices: Choices;
  choose: (changed: Choices) => void;
}
