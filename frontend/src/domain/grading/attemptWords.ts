// A student's attempts at one piece of work in words: each with its date, and which one counted.
import type Fraction from 'fraction.js';
import { formatDay } from '@/lib/dates';
import type { Attempt, CourseWork } from '../gradebook/course';
import { exact, roundPercent } from './percent';
import type { RetakeRule } from './policy';
import { chosenPlace, retakenResult } from './retakes';

/** Rounds to two decimals, and adds 'about' if that changed the number. */
export function figure(value: Fraction): string {
  const rounded = roundPercent(value, 2);
  return exact(rounded).equals(value) ? String(rounded) : `about ${rounded}`;
}

/** Such as '12 on Oct 5, then 18 on Oct 12'. */
export function listAttempts(attempts: readonly Attempt[]): string {
  return attempts
    .map(
      ({ score, date, missing }) => `${missing ? 'Missing' : score} on ${formatDay(date, 'MMM d')}`,
    )
    .join(', then ');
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
  if (work.mark === 'excused') return 'The work is excused, so no attempt counts.';
  const outcome = totalPoints > 0 ? `${figure(result)} of ${totalPoints}` : figure(result);
  if (scores.length === 1)
    return `This retake is the only attempt with a score, so it counts: ${outcome}.`;

  const missed = attempts[0]?.missing ? `Missing is a first attempt of ${scores[0] ?? 0}. ` : '';
  const number = chosenPlace(rule.counts, scores) + 1;
  const chosen = {
    highest: `The highest (attempt ${number})`,
    latest: `The latest (attempt ${number})`,
    mean: 'Their mean',
  }[rule.counts];
  const cap = `retake earns at most ${rule.capPercent}%`;
  if (result.equals(uncapped)) {
    const isCapped = rule.capPercent !== null && totalPoints > 0;
    return `${missed}${chosen} counts: ${outcome}.${isCapped ? ` A ${cap}, which changes nothing here.` : ''}`;
  }
  const isFirst = result.equals(exact(scores[0] ?? 0));
  const effect = isFirst ? `the first attempt’s ${outcome} stands` : `it counts as ${outcome}`;
  return `${missed}${chosen} is ${figure(uncapped)}, but a ${cap}, so ${effect}.`;
}
