// One request to the server, and what its failure means.
import type { Schemas } from '@/domain/records/records';
import { msg, t } from '@/lib/words';
import { requester, type Call } from './call';

const TIMEOUT_MS = 60_000;
const EVENT_DATA = 'data: ';
const UNREACHABLE = msg('The server cannot be reached. Check your connection and try again.');

export class RequestError extends Error {
  constructor(
    message: string,
    /** The HTTP status, or 0 when no answer came. */
    readonly status = 0,
    /** Absent when the answer was not the server's own, such as a proxy's or a Wi-Fi portal's. */
    readonly body?: Schemas['ErrorBody'],
  ) {
    super(message);
  }
}

let reword = (body: Schemas['ErrorBody']) => body;

/** Lets the code for languages translate each refusal as it arrives. */
export function rewordRefusals(translate: typeof reword): void {
  reword = translate;
}

export function isSignedOut(error: unknown): boolean {
  return error instanceof RequestError && error.body?.code === 'signed_out';
}

/** Makes a request that needs no sign-in. For the others, use `Client.request`. */
export const request = requester(send);

export async function send(call: Call, token?: string): Promise<unknown> {
  const { status, ok, json } = await exchange(call, token).catch(() => {
    throw new RequestError(t(UNREACHABLE));
  });
  if (ok && (json !== undefined || status === 204)) return json ?? null;
  throw failureOf(status, json, UNREACHABLE);
}

/** The error for a failed request. `otherwise` is the message when the server sent none. */
export function failureOf(status: number, json: unknown, otherwise: string): RequestError {
  if (isErrorBody(json)) {
    const body = reword(json);
    return new RequestError(wordsOf(body), status, body);
  }
  return new RequestError(status === 413 ? t('This is too large to send.') : t(otherwise), status);
}

async function exchange(call: Call, token?: string) {
  const { method, url, body, timeoutMs = TIMEOUT_MS, onLine } = call;
  const headers = new Headers();
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (onLine) headers.set('Accept', 'application/x-ndjson');
  const isJson = body !== undefined;
  if (isJson) headers.set('Content-Type', 'application/json');

  const response = await fetch(url, {
    method,
    headers,
    body: isJson ? JSON.stringify(body, mendText) : undefined,
    signal: AbortSignal.timeout(timeoutMs),
  });
  const reading = onLine && response.ok ? readLines(response, onLine) : response.json();
  const json: unknown = await reading.catch(() => undefined);
  return { status: response.status, ok: response.ok, json };
}

/** Reads server-sent events, and gives the data of each to `onEvent`. Resolves when they end. */
export async function listen(
  { url }: Call,
  token: string,
  signal: AbortSignal,
  onEvent: (data: string) => void,
): Promise<void> {
  const response = await fetch(url, { headers: { Authorization: `Bearer ${token}` }, signal });
  if (!response.ok) throw failureOf(response.status, await response.json(), UNREACHABLE);
  for await (const line of linesOf(response)) {
    if (line.startsWith(EVENT_DATA)) onEvent(line.slice(EVENT_DATA.length));
  }
}

/** Gives each line of JSON to `onLine`, and returns the last. */
async function readLines(response: Response, onLine: (line: unknown) => void): Promise<unknown> {
  let last: unknown;
  for await (const line of linesOf(response)) {
    last = JSON.parse(line);
    onLine(last);
  }
  return last;
}

async function* linesOf(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = '';
  for (let piece = await reader?.read(); piece && !piece.done; piece = await reader?.read()) {
    const lines = (unfinished + piece.value).split('\n');
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
}

/**
 * Replaces half an emoji, as left by shortening a string. The server would refuse the whole body
 * because of it.
 */
function mendText(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value;
}

function isErrorBody(json: unknown): json is Schemas['ErrorBody'] {
  return typeof json === 'object' && json !== null && 'code' in json && 'fields' in json;
}

function wordsOf({ error, fields }: Schemas['ErrorBody']): string {
  return Object.values(fields).join(' ') || error;
}
