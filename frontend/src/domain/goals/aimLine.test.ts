import { expect, test } from 'vitest';
import { addDaysTo } from '@/lib/dates';
import { statusOf, suggestRating, trendOf, type Measure } from './aimLine';
import { pointsOf } from './observations';
import { describePoints } from './words';

/** The aim line rises by 10 a week, for ten weeks. */
const UP: Measure = {
  id: 'a',
  goal: 'Read a passage aloud',
  baseline: 0,
  target: 100,
  unit: 'words',
  direction: 'up',
  startDate: '2026-09-01',
  targetDate: '2026-11-10',
};
const DOWN: Measure = { ...UP, baseline: 100, target: 0, direction: 'down' };
const weekly = (values: number[]) =>
  values.map((value, week) => ({ day: addDaysTo(UP.startDate, 7 * (week + 1)), value }));

test.each([
  [[], 'tooLittle', null],
  [[100, 100, 100], 'tooLittle', null],
  [[10, 20, 30, 40], 'onLine', 'Satisfactory Progress'],
  [[9, 19, 29, 39], 'offLine', 'Limited Progress'],
  [[10, 19, 29, 39], 'behind', 'Satisfactory Progress'],
  [[10, 10, 10, 10], 'behind', 'Limited Progress'],
  [[20, 40, 60, 80], 'onLine', 'Substantial Progress'],
  [[20, 40, 100, 100], 'onLine', 'Substantial Progress'],
  [[20, 100, 100, 100], 'reached', 'Achieved'],
])('weekly values of %j are %s, in either direction', (values, status, rating) => {
  const mirrored = weekly(values.map((value) => 100 - value));
  for (const evidence of [
    { measure: UP, points: weekly(values) },
    { measure: DOWN, points: mirrored },
  ]) {
    expect([statusOf(evidence), suggestRating(evidence, '2026-10-31')]).toEqual([status, rating]);
  }
});

test('a goal that starts after the period is not started', () => {
  expect(suggestRating({ measure: UP, points: [] }, '2026-08-31')).toBe('Not Started');
});

test('observations of one day are one point, and a link without a score is none', () => {
  const about = { studentId: 's', planId: 'p', measureId: 'a' };
  const observed = [
    { date: '2020-09-02', value: 2, tried: 3 },
    { date: '2020-09-01', value: 0 },
    { date: '2020-09-02', value: 100 },
    { date: '2020-09-03', value: null },
  ];
  expect(
    pointsOf(
      { ...UP, unit: '%' },
      observed.map((each) => ({ ...about, ...each })),
    ),
  ).toEqual([
    { day: '2020-09-01', value: 0 },
    { day: '2020-09-02', value: 83.33 },
  ]);
});

test('the trend is the least-squares line', () => {
  const points = weekly([1, 3, 2, 6]);
  const trend = trendOf(points);
  expect([trend?.from.value.toFixed(1), trend?.to.value.toFixed(1)]).toEqual(['0.9', '5.1']);
  expect(describePoints({ measure: UP, points })).toBe(
    'Latest: 6 words on Sep 29. Observed on 4 days, rising by 1.4 a week.',
  );
});
