import { expect, test } from 'vitest';
import { formerMeasures, goalsOf, withMeasure } from './measures';

const measure = { id: 'read', goal: 'Read', unit: '%' };
/** Reworded offline, so the measure still has the old wording. */
const plan = { goals: ['Write', 'Decode'], goalIds: ['write', 'read'], measures: [measure] };
const tied = (each) => goalsOf(each).map((goal) => goal.measure?.id);

test('a plan without ids ties each measure to the first goal with its wording', () => {
  const goals = ['Write', 'Read', 'Read'];
  expect(tied({ goals, measures: [measure] })).toEqual([undefined, 'read', undefined]);
});

test('a measure that is given to another goal leaves its first', () => {
  expect(tied({ ...plan, ...withMeasure(plan, 'write', measure) })).toEqual(['read', undefined]);
});

test('a replaced measure has the goal’s last wording, and can be given back', () => {
  const fresh = { ...plan, ...withMeasure(plan, 'read', { id: 'words', unit: 'words' }) };
  expect(tied(fresh)).toEqual([undefined, 'words']);
  expect(formerMeasures(fresh)).toEqual([{ ...measure, goal: 'Decode' }]);
  expect(tied({ ...fresh, ...withMeasure(fresh, 'words', measure) })).toEqual([undefined, 'read']);
});
