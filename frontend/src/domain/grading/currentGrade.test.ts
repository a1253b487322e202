// @vitest-environment node
// Runs the cases shared with the server, and checks the laws that every grade obeys.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import type Fraction from 'fraction.js';
import { describe, expect, it } from 'vitest';
import retakeCases from '../../../../tests/fixtures/retake-cases.json';
import termCases from '../../../../tests/fixtures/term-cases.json';
import { currentGrade } from './currentGrade';
import { roundPercent } from './percent';
import type { Policy, Work } from './policy';

interface Case {
  name: string;
  policy: Policy;
  work: Work[];
  expected: { whole: number; twoDecimals: string } | null;
}

const FIXTURE = '../../../../tests/fixtures/grading-cases.json';
const casesPath = process.env.GRADING_CASES || new URL(FIXTURE, import.meta.url);
const cases = JSON.parse(readFileSync(casesPath, 'utf8')) as Case[];

describe('grading_cases', () => {
  it.each([...cases, ...(termCases as Case[]), ...(retakeCases as Case[])])(
    'grading_cases: $name',
    ({ policy, work, expected }) => {
      const grade = currentGrade(policy, work);
      const shown = grade && {
        whole: roundPercent(grade),
        twoDecimals: roundPercent(grade, 2).toFixed(2),
      };
      expect(shown).toEqual(expected);
    },
  );
});

const RUNS = { seed: 1, numRuns: 300 };

const anyCategory = (name: string) =>
  fc.record({
    name: fc.constant(name),
    weight: fc.constantFrom(0, 12.5, 60),
    dropLowest: fc.nat(3),
  });

const anyPolicy: fc.Arbitrary<Policy> = fc.record({
  method: fc.constantFrom('average', 'points', 'weighted'),
  categories: fc.tuple(anyCategory('quiz'), anyCategory('test')),
  missingPercent: fc.constantFrom(0, 50),
  floorPercent: fc.constantFrom(null, 40),
  late: fc.constantFrom(null, { percentPerDay: 10, floorPercent: 50 }),
  terms: fc.constantFrom([], [{ weight: 40 }, { weight: 60 }]),
});

const anyItem: fc.Arbitrary<Work> = fc.record({
  category: fc.constantFrom('quiz', 'quiz', 'test', 'test', 'unlisted'),
  term: fc.constantFrom(0, 0, 0, 1),
  points: fc.constantFrom(0, 3, 7.5, 20, 100),
  score: fc.option(fc.nat(160).map((quarters) => quarters / 4)),
  mark: fc.constantFrom(null, null, null, 'missing', 'excused'),
  daysLate: fc.constantFrom(0, 0, 2, 9),
  neverDrop: fc.constantFrom(false, false, false, true),
});

const anyWork = fc.array(anyItem, { minLength: 3, maxLength: 8 });

function isDroppable(item: Work): boolean {
  const counts = item.mark !== 'excused' && (item.score !== null || item.mark === 'missing');
  return counts && item.points > 0 && !item.neverDrop;
}

function mayDrop(policy: Policy, work: Work[], dropped: Work[]): boolean {
  return dropped.every((item) => {
    const isPeer = (other: Work) =>
      other.category === item.category && other.term === item.term && isDroppable(other);
    const limit = policy.categories?.find(({ name }) => name === item.category)?.dropLowest ?? 0;
    const count = dropped.filter(isPeer).length;
    return isDroppable(item) && count <= limit && count < work.filter(isPeer).length;
  });
}

function bestOfEveryChoice(policy: Policy, work: Work[]): Fraction | null {
  const categories = (policy.categories ?? []).map((category) => ({ ...category, dropLowest: 0 }));
  let best: Fraction | null = null;
  for (let choice = 0; choice < 2 ** work.length; choice += 1) {
    const dropped = work.filter((_, index) => choice & (1 << index));
    if (!mayDrop(policy, work, dropped)) continue;
    const kept = work.filter((item) => !dropped.includes(item));
    const grade = currentGrade({ ...policy, categories }, kept);
    if (grade && (best === null || grade.gt(best))) best = grade;
  }
  return best;
}

describe('currentGrade', () => {
  it('drops as well as trying every choice', () => {
    const law = fc.property(anyPolicy, anyWork, (policy, work) => {
      expect(currentGrade(policy, work)).toEqual(bestOfEveryChoice(policy, work));
    });
    fc.assert(law, RUNS);
  });

  it('never falls when a score rises', () => {
    const law = fc.property(anyPolicy, anyWork, anyItem, fc.nat(40), (policy, work, item, gain) => {
      const score = item.score ?? 0;
      const before = currentGrade(policy, [...work, { ...item, score }]);
      const after = currentGrade(policy, [...work, { ...item, score: score + gain }]);
      expect(before === null ? after === null : after?.gte(before)).toBe(true);
    });
    fc.assert(law, RUNS);
  });

  it('does not depend on the order of the work', () => {
    const law = fc.property(anyPolicy, anyWork, fc.nat(7), (policy, work, cut) => {
      const reordered = [...work.slice(cut), ...work.slice(0, cut).reverse()];
      expect(currentGrade(policy, reordered)).toEqual(currentGrade(policy, work));
    });
    fc.assert(law, RUNS);
  });
});
