// Which attempt a family is told counted.
import { expect, it } from 'vitest';
import { retakenResult } from '../grading/retakes';
import { countedAttempt, retakeSentence } from './attempts';

function retaken(rule, scores) {
  const attempts = scores.map((score) => ({ score }));
  return { attempts, score: retakenResult(rule, scores, 100).valueOf(), totalPoints: 100 };
}

it.each([
  ['highest', null, [40, 90, 70], 1],
  ['highest', null, [90, 90], 0],
  ['highest', 80, [40, 100], 1],
  ['highest', 80, [90, 95], 0],
  ['latest', null, [90, 60], 1],
  ['latest', 80, [90, 95], 0],
  ['latest', 80, [90, 85], 1],
  ['mean', null, [40, 100], null],
])('%s with a cap of %s, of %j, counts place %s', (counts, capPercent, scores, place) => {
  const rule = { counts, capPercent };
  expect(countedAttempt(rule, retaken(rule, scores))).toBe(place);
});

it('names the cap in points, and only when a retake went over it', () => {
  const rule = { counts: 'highest', capPercent: 80 };
  expect(retakeSentence(rule, retaken(rule, [90, 70]))).toBe('The highest attempt counts.');
  expect(retakeSentence(rule, retaken(rule, [40, 100]))).toContain('at most 80 points');
});
