// What Excuse changes on each kind of day, and how such a day reads.
import { expect, test } from 'vitest';
import { excusingOf } from './excusing';
import { DEFAULT_SETTINGS } from './settings';
import { dayInWords, meetingInWords, officeInWords } from './staffDays';

function period(classId: string, state: string, fields = {}) {
  const mark = state === 'present' ? null : { state, code: state };
  return { classId, meeting: 0, state, excused: false, byOffice: false, mark, ...fields };
}

function day(state: string | null, meetings: object[], mark?: object) {
  return { state, excused: false, meetings, office: mark ? { mark } : null };
}

const excusing = (of: object) => excusingOf(DEFAULT_SETTINGS, of);

test('a student who has missed every class is excused for the whole day', () => {
  expect(excusing(day('absent', [period('art', 'absent'), period('math', 'absent')]))).toEqual({
    office: { state: 'absent', excused: true, code: 'excusedAbsence' },
    meetings: [],
  });
});

test('the classes that she attended are left alone, even on a day that counts as absent', () => {
  const meetings = [period('art', 'tardy'), period('gym', 'present'), period('math', 'absent')];
  expect(excusing(day('absent', meetings))).toEqual({
    office: null,
    meetings: [
      { classId: 'art', meeting: 0, state: 'tardy', code: 'excusedTardy', formerCode: 'tardy' },
      {
        classId: 'math',
        meeting: 0,
        state: 'absent',
        code: 'excusedAbsence',
        formerCode: 'absent',
      },
    ],
  });
});

test('the office’s mark keeps its times and its note', () => {
  const late = { arrivedAt: '09:30', excused: false, note: 'Bus' };
  expect(excusing(day('tardy', [period('art', 'absent', { byOffice: true })], late))).toEqual({
    office: { arrivedAt: '09:30', excused: true, note: 'Bus' },
    meetings: [],
  });
});

test('there is nothing to excuse once it is excused, or without an excused code', () => {
  expect(excusing(day('absent', [], { state: 'absent', excused: true }))).toBeNull();
  const codes = DEFAULT_SETTINGS.codes.map((code) => ({ ...code, retired: code.excused }));
  expect(
    excusingOf({ ...DEFAULT_SETTINGS, codes }, day('tardy', [period('art', 'tardy')])),
  ).toBeNull();
});

test.each([
  [{ arrivedAt: '09:30' }, 'Arrived at 9:30 AM', 'Missed part of the day'],
  [{ leftAt: '13:00', excused: true }, 'Left at 1:00 PM, excused', 'Left early'],
  [
    { leftAt: '10:00', arrivedAt: '11:00' },
    'Left at 10:00 AM, came back at 11:00 AM',
    'Missed part of the day',
  ],
  [{ state: 'absent', excused: true }, 'Absent, excused', 'Absent, excused'],
])('%o reads as %s', (mark, ofOffice, ofDay) => {
  expect(officeInWords(DEFAULT_SETTINGS, mark).replaceAll('\u00a0', ' ')).toBe(ofOffice);
  expect(dayInWords(DEFAULT_SETTINGS, day(null, [], mark))).toBe(ofDay);
});

test('a period shows the class’s mark under the office’s', () => {
  const art = period('art', 'absent', { byOffice: true, excused: true });
  const excused = day('absent', [art], { state: 'absent', excused: true, code: 'excusedAbsence' });
  expect(meetingInWords(DEFAULT_SETTINGS, excused, art)).toBe(
    'Excused absence (the class marked Absent)',
  );
});
