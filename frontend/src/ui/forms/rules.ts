// Validation rules that forms share, with messages in plain words. Text comes out trimmed.
import { z } from 'zod';
import { isDay } from '@/lib/dates';
import { msg } from '@/lib/words';

// Zod otherwise probes for `eval`, which the content security policy reports as a violation.
z.config({ jitless: true });

/** Blank is allowed and stays an empty string. */
export function optionalText(max = 2000) {
  return (
    z
      .string()
      .trim()
      .max(max, `Use at most ${max.toLocaleString('en-US')} characters`)
      // Postgres cannot store NUL, which pasted text sometimes holds.
      .refine(
        (text) => !text.includes('\0'),
        msg('This has a hidden character that cannot be saved'),
      )
  );
}

export function requiredText(label: string, max = 200) {
  return optionalText(max).min(1, `${label} is required`);
}

export const optionalEmail = optionalText(254).refine(
  (text) => text === '' || /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/.test(text),
  'Enter an email address such as name@school.org',
);

export const requiredEmail = optionalEmail.min(1, 'Email is required');

export const optionalDay = z
  .string()
  .refine(
    (text) => text === '' || (isDay(text) && text >= '1900-01-01' && text <= '2200-12-31'),
    msg('Enter a date between 1900 and 2200'),
  );

export function day(label = 'Date') {
  return optionalDay.min(1, `${label} is required`);
}

export function wholeNumber(label: string, min: number, max: number) {
  return z
    .number(`${label} is required`)
    .int(msg('Enter a whole number'))
    .min(min, `Enter ${min} or more`)
    .max(max, `Enter ${max} or less`);
}

/** An account's own address passes even without a dot, as `ada@localhost` has none. */
export function emailOrOwn(own: string) {
  return z.string().superRefine((text, context) => {
    const problem = requiredEmail.safeParse(text).error?.issues[0];
    if (problem && (text === '' || text !== own)) context.addIssue(problem.message);
  });
}

/** From 0, with at most two decimals. */
export function amount(label: string, max: number) {
  return z
    .number(`${label} is required`)
    .min(0, 'Enter 0 or more')
    .max(max, `Enter ${max.toLocaleString('en-US')} or less`)
    .refine((value) => Number(value.toFixed(2)) === value, 'Use at most two decimals');
}
