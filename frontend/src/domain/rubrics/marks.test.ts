// Runs the cases shared with the server.
import { expect, it } from 'vitest';
import cases from '../../../../tests/fixtures/rubric-cases.json';
import { rubricScore, type Rubric } from './marks';

it.each(cases)('rubric_cases: $name', ({ rubric, marks, totalPoints, score }) => {
  expect(rubricScore(rubric as Rubric, marks, totalPoints)).toBe(score);
});
