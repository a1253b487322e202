import { expect, test } from 'vitest';
import cases from '../../../../tests/fixtures/plan-word-cases.json';
import { planWordsIn } from './planWords';

test.each(cases)('%s mentions a plan: %s', (text, expected) => {
  expect(planWordsIn(text) !== null).toBe(expected);
});
