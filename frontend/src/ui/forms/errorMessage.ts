// Turns whatever a failed submit threw into a message for the user.
import { msg, t } from '@/lib/words';

const FALLBACK = msg('Something went wrong. Please try again.');

/** Reads an Error, or any object with a `message`, or the API's error body under `data`. */
export function errorMessage(error: unknown): string {
  if (typeof error === 'string') return t(error || FALLBACK);
  if (typeof error !== 'object' || error === null) return t(FALLBACK);
  if ('message' in error) return errorMessage(error.message);
  if ('data' in error && typeof error.data === 'object') return errorMessage(error.data);
  if ('code' in error && 'error' in error) return errorMessage(error.error);
  return t(FALLBACK);
}
