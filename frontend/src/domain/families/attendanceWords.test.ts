// A family is told what was marked, and is asked to explain only an unexcused absence.
import { expect, test } from 'vitest';
import {
  detailsOf,
  hasUnexcusedAbsence,
  isExcused,
  totalsInWords,
  whatHappened,
} from './attendanceWords';

const art = (state, excused = false, arrivedAt = null) => ({
  meetings: [{ className: 'Art', state, excused, arrivedAt }],
});

test.each([
  [{ state: 'absent', codeName: 'Absent' }, 'Absent', '', 'asks'],
  [{ state: 'absent', excused: true, codeName: 'Sick' }, 'Absent', 'Sick', 'excused'],
  [{ state: 'tardy', ...art('tardy', false, '08:10') }, 'Tardy', 'Late to Art (8:10 AM)', ''],
  [{ state: 'tardy', excused: true, ...art('absent') }, 'Tardy', 'Absent from Art', 'asks'],
  [art('absent'), 'Out for part of the day', 'Absent from Art', 'asks'],
  [art('tardy', true), 'Late to class', 'Late to Art', 'excused'],
  [{ state: null, leftAt: '13:00' }, 'Out for part of the day', 'Early dismissal at 1:00 PM', ''],
  [
    { leftAt: '10:00', arrivedAt: '11:00' },
    'Out for part of the day',
    'Out from 10:00 AM to 11:00 AM',
    '',
  ],
  [{ codeName: 'Field trip' }, null, 'Field trip', ''],
])('%j', (marked, happened, details, standing) => {
  const day = { state: 'present', excused: false, meetings: [], ...marked };
  expect(whatHappened(day)).toBe(happened);
  expect(detailsOf(day).join().replaceAll('\u00a0', ' ')).toBe(details);
  expect(hasUnexcusedAbsence(day)).toBe(standing === 'asks');
  expect(isExcused(day)).toBe(standing === 'excused');
});

test('totals leave out what did not happen', () => {
  const none = { recorded: 40, absent: 0, excused: 0, tardy: 0 };
  expect(totalsInWords(none)).toBe('No absences in 40 days');
  expect(totalsInWords({ ...none, absent: 3, excused: 2, tardy: 1 })).toBe(
    'Absent 3 of 40 days (2 excused), tardy once',
  );
});
