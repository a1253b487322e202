// Runs the cases shared with the server.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DEFAULT_RULES } from '../grading/rules';
import { masteryOf, type MasteryRule } from './mastery';

interface Case {
  name: string;
  rule: Partial<MasteryRule> & { mastery?: number };
  evidence: { date: string; level: number | null }[];
  expected: { twoDecimals: string; level: number } | null;
}

const FIXTURE = '../../../../tests/fixtures/mastery-cases.json';
const path = process.env.MASTERY_CASES || new URL(FIXTURE, import.meta.url);
const cases = JSON.parse(readFileSync(path, 'utf8')) as Case[];

it.each(cases)('mastery_cases: $name', ({ rule, evidence, expected }) => {
  const levels = evidence
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .flatMap(({ level }) => level ?? []);
  const mastery = masteryOf({ ...DEFAULT_RULES.mastery, ...rule }, levels, rule.mastery ?? 3);
  const shown = mastery && { twoDecimals: mastery.value.toFixed(2), level: mastery.level };
  expect(shown).toEqual(expected);
});
