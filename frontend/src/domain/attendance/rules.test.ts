import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import officeCases from '../../../../tests/fixtures/office-mark-cases.json';
import { stateByOffice } from './meeting';
import { stateOfDay, totalsOf } from './rules';
import { DEFAULT_SETTINGS } from './settings';

test('attendance_cases', () => {
  const fixture = '../../../../tests/fixtures/attendance-cases.json';
  const path = process.env.ATTENDANCE_CASES || new URL(fixture, import.meta.url);
  const cases = JSON.parse(readFileSync(path, 'utf8'));
  expect(cases.length).toBeGreaterThan(0);
  for (const { name, days, expected } of cases) {
    const states = days.map(({ office, meetings }) => {
      const taken = meetings.filter(({ state }) => state);
      return stateOfDay(office, taken, DEFAULT_SETTINGS);
    });
    const { recorded, absent, tardy, rate, chronic } = totalsOf(
      states.map((state) => ({ state })),
      DEFAULT_SETTINGS,
    );
    const found = { days: states, recorded, absent, tardy, chronic };
    expect({ ...found, rate: rate?.toFixed(1) ?? null }, name).toEqual(expected);
  }
});

test.each(officeCases)('the office’s mark: $name', ({ office, roll, expected }) => {
  expect(stateByOffice(office, roll)).toBe(expected);
});
