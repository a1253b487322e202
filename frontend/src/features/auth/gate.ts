// What the server's gate can ask for before it lets someone in.
import { request, RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';

const STEPS = [
  'code_needed',
  'second_factor_needed',
  'password_to_link',
  'provider_required',
  'ticket_spent',
] as const;

export interface Step {
  cause: Extract<Schemas['ErrorCause'], { code: (typeof STEPS)[number] }>;
  /** The server's sentence. */
  words: string;
  /** What the first request did, and what stays done whatever happens at this step. */
  accomplished?: string;
}

/** Sends a step's proof. It throws only a refusal that leaves her at the same step. */
export type Finish = (proof: Schemas['SignInStep']) => Promise<void>;

export function causeOf(error: unknown): Schemas['ErrorCause'] | undefined {
  return error instanceof RequestError ? error.body?.cause : undefined;
}

function isStep(cause: Schemas['ErrorCause']): cause is Step['cause'] {
  return STEPS.some((code) => code === cause.code);
}

/** Null if the error is not one of the gate's steps. */
export function stepOf(error: unknown, accomplished?: string): Step | null {
  const cause = causeOf(error);
  if (!cause || !isStep(cause) || !(error instanceof Error)) return null;
  return { cause, words: error.message, accomplished };
}

export function finishSignIn(body: Schemas['SignInStep']) {
  return request('POST /api/auth/sign-in/finish', { body });
}
