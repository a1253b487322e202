// What a progress report says of a goal.
import { expect, test } from 'vitest';
import { ratingOf } from './planTables';

const OBSERVED = { points: [{ day: '2026-09-07', value: 40 }] };

test.each([
  ['Achieved', OBSERVED, 'Achieved'],
  ['Achieved', null, 'Achieved'],
  [null, OBSERVED, 'Not rated'],
  [null, { points: [] }, 'No data recorded'],
  [null, null, 'No data recorded'],
])('a rating of %s with the evidence %j reads "%s"', (progress, evidence, expected) => {
  expect(ratingOf({ goal: 'Read aloud', progress, evidence })).toBe(expected);
});
