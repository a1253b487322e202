// Calendar days mean the same in every time zone.
import { format } from 'date-fns';
import { afterEach, expect, test, vi } from 'vitest';
import { addDaysTo, formatDay, formatMoment, isDay, today } from './dates';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test.each([
  ['America/Los_Angeles', '2026-09-10'],
  ['Pacific/Auckland', '2026-09-11'],
])('in %s a lesson keeps its date and today is the local day', (zone, localDay) => {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date('2026-09-10T17:30:00-07:00'));
  expect(formatDay('2026-09-11')).toBe('Sep 11, 2026');
  expect(today()).toBe(localDay);
});

test.each(['EEEE, MMMM d, yyyy', 'EEE, MMM d', 'MMM d, yyyy h:mm a', "M/d/yy 'at' h:mm"])(
  '%s reads as date-fns would write it, all year',
  (pattern) => {
    for (let hours = 0; hours < 366 * 24; hours += 61) {
      const moment = new Date(Date.UTC(2028, 0, 1, hours, 5)).toISOString();
      expect(formatMoment(moment, pattern)).toBe(format(moment, pattern));
    }
  },
);

test('adding days crosses clock changes and leap days', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  expect(addDaysTo('2026-11-01', 1)).toBe('2026-11-02');
  expect(addDaysTo('2028-03-01', -1)).toBe('2028-02-29');
});

test.each(['', '2026-02-30', '2026-9-1', '2026-09-11T00:00'])('%j is not a day', (text) => {
  expect(isDay(text)).toBe(false);
  expect(formatDay(text)).toBe('');
});
