// Puts the server's refusals into the page's language. The server itself answers in English.
import type { Schemas } from '@/domain/records/records';
import { msg, t, translator } from '@/lib/words';
import { CAUSES } from './causes';

type Refusal = Schemas['ErrorBody'];

const NOT_ACCEPTED = msg('This was not accepted. Check it and try again.');
const SERVER_FAILED = msg('Something went wrong on the server. Please try again.');

/** For a refusal with no cause, or with one that `CAUSES` lacks. */
const GENERAL: Partial<Record<string, string>> = {
  invalid_input: NOT_ACCEPTED,
  bad_request: NOT_ACCEPTED,
  signed_out: msg('Please sign in.'),
  wrong_credentials: msg('The email or password is not right.'),
  forbidden: msg('Your account is not allowed to do this.'),
  plan_required: msg('This is not available now. Please contact the school.'),
  not_found: msg('This does not exist, or you do not have access to it.'),
  email_taken: msg('An account with this email already exists.'),
  conflict: msg('This cannot be done now. Reload the page, or contact the school.'),
  too_large: msg('This is too large to send.'),
  too_many_attempts: msg('Too many requests. Please try again in a moment.'),
  disk_full: msg('The server has no room to save this. Please tell the school.'),
  unavailable: msg('The server is busy. Please try again.'),
  internal: SERVER_FAILED,
} satisfies Record<Schemas['ErrorCode'], string>;

export function inPageLanguage(refusal: Refusal): Refusal {
  if (!translator) return refusal;
  const ofCause = refusal.cause && sentenceOf(refusal.cause);
  const error = ofCause ?? known(refusal.error) ?? t(GENERAL[refusal.code] ?? SERVER_FAILED);
  const fields = Object.entries(refusal.fields).map(
    ([field, problem]) => [field, ofCause ?? known(problem) ?? error] as const,
  );
  return { ...refusal, error, fields: Object.fromEntries(fields) };
}

function sentenceOf(cause: Schemas['ErrorCause']): string | undefined {
  if (cause.code === 'too_many_attempts') {
    const minutes = Math.ceil(cause.seconds / 60);
    return t('Too many attempts. Try again in {minutes} min.', { minutes });
  }
  const sentence = CAUSES[cause.code];
  return sentence && t(sentence, cause);
}

function known(english: string): string | undefined {
  const translated = t(english);
  return translated === english ? undefined : translated;
}
