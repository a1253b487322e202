// A day and a time on the school's clock, also on the nights when it changes.
import { afterEach, expect, test } from 'vitest';
import { countDaysIn } from './dates';
import { formatSchoolMoment, momentAt, zoneName } from './schoolMoments';

afterEach(() => countDaysIn(null));

test.each([
  ['America/Chicago', '2027-01-15', '00:05', '2027-01-15T06:05:00.000Z'],
  ['America/Chicago', '2027-03-14', '02:30', null],
  ['America/Chicago', '2027-03-14', '03:00', '2027-03-14T08:00:00.000Z'],
  ['America/Chicago', '2027-11-07', '01:30', '2027-11-07T06:30:00.000Z'],
  ['America/Chicago', '2027-11-07', '08:00', '2027-11-07T14:00:00.000Z'],
  ['Asia/Kolkata', '2027-01-15', '04:00', '2027-01-14T22:30:00.000Z'],
  ['America/Chicago', '2027-02-30', '08:00', null],
  ['America/Chicago', '2027-01-15', '', null],
])('in %s, %s at %s is %s', (zone, day, time, moment) => {
  countDaysIn(zone);
  expect(momentAt(day, time)).toBe(moment);
});

test('a moment is shown on the school’s clock, whose zone has a name', () => {
  countDaysIn('America/Chicago');
  expect(formatSchoolMoment('2027-01-15T03:30:00Z')).toBe('Jan 14, 2027 9:30 PM');
  expect(zoneName()).toBe('Central Time');
});
