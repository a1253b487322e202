// The demo refuses what the server would, in the same form.
import { RequestError } from '@/api/http';
import type { Schemas } from '@/domain/records/records';
import { PLAN_PROBLEM, planWordsIn } from '@/domain/reportCards/planWords';

export function conflict(cause: Schemas['ErrorCause'], error: string): RequestError {
  return new RequestError(error, 409, { code: 'conflict', cause, error, fields: {} });
}

export function cardNotReady(): RequestError {
  const problem = 'The office reads a report card once the term is locked in all its classes.';
  return conflict({ code: 'card_not_ready' }, problem);
}

export function check(holds: boolean, field: string, error: string): void {
  if (holds) return;
  throw new RequestError(error, 400, { code: 'invalid_input', error, fields: { [field]: error } });
}

export function checkFilled(field: string, text: string): void {
  check(text.trim() !== '', field, 'This is required.');
}

export function checkPrintable(field: string, text: string): void {
  check(planWordsIn(text) === null, field, PLAN_PROBLEM);
}

export function checkCourse(course: Pick<Schemas['ClassListing'], 'title' | 'credits' | 'weight'>) {
  const { title, credits, weight } = course;
  if (title !== null || credits !== null) checkFilled('title', title ?? '');
  checkPrintable('title', title ?? '');
  check(credits === null || (credits >= 0 && credits <= 20), 'credits', 'Use 0 to 20.');
  check(weight >= 0 && weight <= 2, 'weight', 'Use 0 to 2.');
}
