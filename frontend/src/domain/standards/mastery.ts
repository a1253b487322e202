// A student's mastery of one standard, from her evidence. Mirrors src/base/grading/mastery.rs.
import type Fraction from 'fraction.js';
import { msg } from '@/lib/words';
import { exact, meanOf, roundPercent } from '../grading/percent';
import type { Schemas } from '../records/records';

export type MasteryRule = Schemas['MasteryRule'];
export type Mastery = Schemas['Mastery'];

export const MASTERY_METHOD_NAMES: Record<MasteryRule['method'], string> = {
  decaying: msg('Decaying average'),
  weighted: msg('Weighted average'),
  latest: msg('Latest'),
  highest: msg('Highest'),
  mean: msg('Mean'),
  mode: msg('Most frequent'),
  times: msg('Mastered a number of times'),
};

/** `levels` are oldest first. Null without evidence, or without enough of it for `times`. */
export function masteryOf(
  rule: MasteryRule,
  levels: readonly number[],
  masteryLevel: number,
): Mastery | null {
  const result = unrounded(rule, levels, masteryLevel);
  if (!result) return null;
  const value = roundPercent(result, 2);
  return { value, level: roundPercent(exact(value)) };
}

function unrounded(
  { method, weight, times }: MasteryRule,
  levels: readonly number[],
  masteryLevel: number,
): Fraction | null {
  const last = levels.at(-1);
  if (last === undefined) return null;
  const blend = (before: Fraction, newest: Fraction) =>
    before.mul(100 - weight, 100).add(newest.mul(weight, 100));

  switch (method) {
    case 'latest':
      return exact(last);
    case 'highest':
      return exact(Math.max(...levels));
    case 'mean':
      return mean(levels);
    case 'mode':
      return exact(mostFrequent(levels));
    case 'decaying':
      return levels.map(exact).reduce(blend);
    case 'weighted':
      return blend(mean(levels.slice(0, -1)) ?? exact(last), exact(last));
    case 'times': {
      const reached = levels.filter((level) => level >= masteryLevel);
      return reached.length >= times ? mean(reached) : null;
    }
  }
}

function mean(levels: readonly number[]): Fraction | null {
  return meanOf(levels.map(exact));
}

/** Of several that are equally frequent, the one seen last. */
function mostFrequent(levels: readonly number[]): number {
  const count = (level: number) => levels.filter((each) => each === level).length;
  return levels.reduce((best, level) => (count(level) >= count(best) ? level : best));
}
