// Answers the server's routes in the demo. Each file in answers/ has some as its default export.
import type { Store } from '@reduxjs/toolkit';
import type { Call } from '@/api/call';
import { RequestError } from '@/api/http';
import type { AnswerOf, BodyOf, PathOf, QueryTextOf, Route } from '@/api/routes';
import type { State } from '@/sync/state';

export interface Demo {
  store: Store<State>;
}

export interface DemoCall<R extends Route> extends Demo {
  path: PathOf<R>;
  query: QueryTextOf<R>;
  body: BodyOf<R>;
}

/** The function for a route that never has content returns nothing. */
export type DemoAnswers = {
  [R in Route]?: AnswerOf<R> extends null
    ? (call: DemoCall<R>) => void
    : (call: DemoCall<R>) => AnswerOf<R>;
};

/** Each file is checked against `DemoAnswers`, so here the routes can be treated alike. */
export type AnyAnswers = Partial<Record<Route, (call: Demo & Call) => unknown>>;

/** What a teacher's dashboard asks for. The other files are loaded when one is first needed. */
const FIRST_FILES = import.meta.glob<AnyAnswers>(
  './answers/{account,attendanceSettings,billing,helpDesk,messages}.ts',
  { eager: true, import: 'default' },
);

export async function answer(store: Store<State>, call: Call): Promise<unknown> {
  const findIn = (files: Record<string, AnyAnswers>) =>
    Object.values(files).find((answers) => call.route in answers)?.[call.route];
  const respond = findIn(FIRST_FILES) ?? findIn((await import('./allAnswers')).ALL_FILES);
  if (!respond) throw new RequestError('The demo has no server, so this needs a real account.');
  // Return a copy, as a network would. Redux freezes the answer, and the demo still has to change
  // its own data.
  return structuredClone(respond({ query: {}, ...call, store }) ?? null);
}
