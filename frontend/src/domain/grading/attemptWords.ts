// A student's attempts at one piece of work in words: each with its date, and which one counted.
import type Fraction from 'fraction.js';
import { formatDay } from '@/lib/dates';
import { t } from '@/lib/words';
import type { Attempt, CourseWork } from '../gradebook/course';
import { exact, roundPercent } from './percent';
import type { RetakeRule } from './policy';
import { chosenPlace, retakenResult } from './retakes';

/** Rounds to two decimals, and adds 'about' if that changed the number. */
export function figure(value: Fraction, unit = ''): string {
  const rounded = roundPercent(value, 2);
  const number = `${rounded}${unit}`;
  return exact(rounded).equals(value) ? number : t('about {number}', { number });
}

/** Such as '18 of 20'. */
export function pointsOf(points: string | number, outOf: string | number): string {
  return t('{points} of {outOf}', { points, outOf });
}

/** Such as '12 on Oct 5, then 18 on Oct 12'. */
export function listAttempts(attempts: readonly Attempt[]): string {
  const [first = '', ...later] = attempts.map(({ score, date, missing }) =>
    t('{score} on {day}', { score: missing ? t('Missing') : score, day: formatDay(date, 'MMM d') }),
  );
  return later.reduce((earlier, next) => t('{earlier}, then {next}', { earlier, next }), first);
}

/** Such as '2 attempts'. A lone attempt is the retake of work that had no result. */
export function countAttempts({ length }: readonly Attempt[]): string {
  return length === 1 ? 'Retaken' : `${length} attempts`;
}

/** Which attempt counts and why, before any late penalty. Null for work that was not retaken. */
export function whichCounts(rule: RetakeRule, work: CourseWork): string | null {
  const { attempts = [], totalPoints } = work;
  const scores = attempts.map(({ score }) => score);
  const result = retakenResult(rule, scores, totalPoints);
  const uncapped = retakenResult({ ...rule, capPercent: null }, scores, totalPoints);
  if (!result || !uncapped) return null;
  if (work.mark === 'excused') return t('The work is excused, so no attempt counts.');
  const outcome = totalPoints > 0 ? pointsOf(figure(result), totalPoints) : figure(result);
  if (scores.length === 1) {
    return t('This retake is the only attempt with a score, so it counts: {outcome}.', { outcome });
  }

  const [first = 0] = scores;
  const cap = `${rule.capPercent}%`;
  const values = { chosen: chosenInWords(rule, scores), score: figure(uncapped), cap, outcome };
  const sentences = attempts[0]?.missing
    ? [t('Missing is a first attempt of {score}.', { score: first })]
    : [];
  if (result.equals(uncapped)) {
    sentences.push(t('{chosen} counts: {outcome}.', values));
    if (rule.capPercent !== null && totalPoints > 0) {
      sentences.push(t('A retake earns at most {cap}, which changes nothing here.', values));
    }
  } else if (result.equals(exact(first))) {
    sentences.push(
      t(
        '{chosen} is {score}, but a retake earns at most {cap}, so the first attempt’s {outcome} stands.',
        values,
      ),
    );
  } else {
    sentences.push(
      t(
        '{chosen} is {score}, but a retake earns at most {cap}, so it counts as {outcome}.',
        values,
      ),
    );
  }
  return sentences.join(' ');
}

function chosenInWords({ counts }: RetakeRule, scores: number[]): string {
  if (counts === 'mean') return t('Their mean');
  const number = chosenPlace(counts, scores) + 1;
  return counts === 'highest'
    ? t('The highest (attempt {number})', { number })
    : t('The latest (attempt {number})', { number });
}
