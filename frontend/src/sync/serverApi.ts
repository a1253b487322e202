// RTK Query for what is not synced. Features add their endpoints with `injectEndpoints`.
// Requests go through the client, so in the demo they are answered from memory.
import { createApi, fakeBaseQuery, type BaseQueryApi } from '@reduxjs/toolkit/query/react';
import type { InputArgument } from '@/api/call';
import { RequestError } from '@/api/http';
import type { Route } from '@/api/routes';
import { errorMessage } from '@/ui/forms/errorMessage';
import type { Client } from './Client';

/** The store's extra argument. The client is made after the store, which it needs. */
export interface Services {
  client: () => Client;
}

export interface Failure {
  message: string;
  status: number;
  fields: Record<string, string>;
}

/** Runs `read` with the client, and returns its answer or its error in the form of a `queryFn`. */
export async function answerOf<Data>(
  { extra }: BaseQueryApi,
  read: (client: Client) => Promise<Data>,
): Promise<{ data: Data } | { error: Failure }> {
  try {
    return { data: await read((extra as Services).client()) };
  } catch (error) {
    const known = error instanceof RequestError ? error : null;
    const fields = known?.body?.fields ?? {};
    return { error: { message: errorMessage(error), status: known?.status ?? 0, fields } };
  }
}

/** The `queryFn` of an endpoint that makes one request. The answer's type comes from the route. */
export function ask<R extends Route>(api: BaseQueryApi, route: R, ...input: InputArgument<R>) {
  return answerOf(api, (client) => client.request<R>(route, ...input));
}

export const serverApi = createApi({
  reducerPath: 'server',
  // With no base query, an endpoint cannot name a URL. It has to use `ask` or `answerOf`.
  baseQuery: fakeBaseQuery<Failure>(),
  refetchOnMountOrArgChange: true,
  // Features name their own tags; these are the ones that several of them invalidate.
  // `Day` is for answers that depend on the date. They are fetched again when it turns.
  tagTypes: [
    'Day',
    'Users',
    'Guardians',
    'Students',
    'Classes',
    'Messages',
    'Billing',
    'Support',
    'Attendance',
    'ReportCards',
  ],
  endpoints: () => ({}),
});
