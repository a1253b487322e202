// @vitest-environment jsdom
// Taking a roll, and correcting it in the register.
import { act, cleanup, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { create, enroll, setForStudent, update, type Edit } from '@/domain/records/edits';
import type { Fields } from '@/domain/records/records';
import { randomKey, setPageKey } from '@/lib/sealing/pageKey';
import { daySlice } from '@/sync/state';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, fill, find, findText, press } from '@/widgets/testing/steps';
import AttendancePage from './AttendancePage';

const TUESDAY = '2026-09-15';
const meetings = [0, 1, 2, 3, 4].map((day) => ({ day, start: '08:00', end: '08:50' }));
const ART = create('class', { name: 'Art', timetable: { meetings } });
const ANA = create('student', { name: 'Ana' });
const BO = create('student', { name: 'Bo' });
const MEETING = { classId: ART.id, date: TUESDAY, meeting: 0 };
const TAKEN = create('rollCall', { ...MEETING, startsAt: '08:00', endsAt: '08:50' });

const marked = ({ id }: Edit, fields: Partial<Fields<'attendanceMark'>>) =>
  setForStudent('attendanceMark', { ...MEETING, studentId: id, ...fields });

function open(edits: Edit[] = [], address = '/attendance') {
  return renderScreen(<AttendancePage />, {
    address,
    records: [ART, ANA, BO, enroll(ART.id, ANA.id), enroll(ART.id, BO.id), ...edits],
    answers: { 'GET /api/attendance/out-today': () => ({ studentIds: [BO.id] }) },
  });
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.setSystemTime(`${TUESDAY}T08:12:00`);
  setPageKey(randomKey());
});

afterEach(() => {
  vi.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
});

test('only the exceptions and one roll call are saved, even by a double tap', async () => {
  const { saved } = open();
  await findText('Out today');
  await press('Ana: Present');
  await press('Ana: Absent');
  await user.dblClick(await find('button', 'Submit'));
  expect(saved.map(({ set }) => set)).toEqual([
    {
      ...MEETING,
      studentId: ANA.id,
      state: 'tardy',
      excused: false,
      code: 'tardy',
      arrivedAt: '08:12',
    },
    { ...MEETING, wholeDay: false, startsAt: '08:00', endsAt: '08:50' },
  ]);
});

test('letters spell a code, and the office’s mark stands', async () => {
  const excused = { state: 'absent', excused: true } as const;
  open([
    setForStudent('officeMark', { classId: ART.id, date: TUESDAY, studentId: BO.id, ...excused }),
  ]);
  await press('Bo: Excused absence');
  await findText(/The office has marked Bo/);
  await press('Ana: Present');
  await user.keyboard('et');
  await find('button', 'Ana: Excused tardy');
  await findText('1 absent, 1 tardy');
});

test('unsubmitted marks stay on their day past midnight, and are offered on the next', async () => {
  const { store } = open();
  await press('Ana: Present');
  vi.setSystemTime('2026-09-16T07:00:00');
  act(() => void store.dispatch(daySlice.actions.turned('2026-09-16')));
  await find('button', 'Ana: Absent');
  cleanup();

  const { saved } = open();
  await find('button', 'Ana: Present');
  await findText(/Your marks for Art on Tue, Sep 15 are not submitted/);
  await click('link', 'Finish');
  await press('Submit');
  expect(saved.map(({ set }) => set?.date)).toEqual([TUESDAY, TUESDAY]);
});

test('a colleague’s mark is replaced only by choice, and her note stays', async () => {
  const { saved, editElsewhere } = open();
  await press('Ana: Present');
  editElsewhere(TAKEN, marked(ANA, { state: 'tardy', note: 'Bus' }));
  expect(await find('button', 'Submit')).toHaveProperty('disabled', true);
  await press('Use Mine');
  await press('Submit');
  expect(saved).toEqual([
    marked(ANA, { state: 'absent', excused: false, code: 'absent', arrivedAt: null }),
  ]);
});

test('a closed day says why, and has no roll', async () => {
  open([update('class', ART.id, { closures: [{ date: TUESDAY, effect: 'skip', name: 'Snow' }] })]);
  await findText('No school: Snow');
  expect(screen.queryByRole('button', { name: 'Submit' })).toBeNull();
});

test('a projector shows no code, note or register', async () => {
  open([TAKEN, marked(ANA, { state: 'absent', excused: true, note: 'Dentist' })]);
  await findText('Out today');
  await click('switch', 'Hide names');
  await find('button', 'Ana: Absent');
  expect(document.body.innerHTML).not.toMatch(/Excused|Dentist|Has a note|Out today/);
  await click('tab', 'Register');
  await findText(/Past marks and totals are hidden/);
  expect(screen.queryByRole('grid')).toBeNull();
});

test('the register corrects a cell and clears a meeting, and Undo takes each back', async () => {
  const twin = create('rollCall', MEETING);
  open([TAKEN, twin, marked(ANA, { state: 'absent' })], '/attendance?tab=register');
  await press('Ana, Tue, Sep 15: Absent');
  await fill('Note', 'Dentist');
  await press('Save');
  await find('button', 'Ana, Tue, Sep 15: Absent. Note: Dentist');
  await press('Undo');
  await find('button', 'Ana, Tue, Sep 15: Absent');

  await press('Tue, Sep 15: Taken');
  await click('menuitem', 'Clear Attendance');
  await press('Clear');
  await find('button', 'Ana, Tue, Sep 15: Not taken');
  await press('Undo');
  await find('button', 'Ana, Tue, Sep 15: Absent');
});

test('Undo takes back both letters of a code in the register', async () => {
  open([TAKEN], '/attendance?tab=register');
  const cell = await find('button', 'Ana, Tue, Sep 15: Present');
  act(() => cell.focus());
  await user.keyboard('et');
  expect(cell.textContent).toBe('ET');
  await press('Undo');
  await find('button', 'Ana, Tue, Sep 15: Present');
});

test('a day of last year shows its year, and one over a year ago has no roll', async () => {
  open([], '/attendance?date=2025-09-15');
  await findText('This is Monday, September 15, 2025.');
  await press('Previous day');
  await findText('Sunday, September 14, 2025 is more than a year ago');
  expect(screen.queryByRole('group', { name: 'Students' })).toBeNull();
  expect(screen.queryByRole('button', { name: 'Submit' })).toBeNull();
});

test('namesakes are told apart only within the class', async () => {
  const band = create('class', { name: 'Band' });
  const otherAna = create('student', { name: 'Ana' });
  const otherBo = create('student', { name: 'Bo' });
  open([band, otherAna, otherBo, enroll(band.id, otherAna.id), enroll(ART.id, otherBo.id)]);
  await find('button', 'Ana: Present');
  await find('button', 'Bo (1): Present');
  await find('button', 'Bo (2): Present');
});
