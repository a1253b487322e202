// @vitest-environment jsdom
// The office's attendance page, where a colleague or a teacher gets there first.
import { screen, within } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { RequestError } from '@/api/http';
import { DEFAULT_SETTINGS } from '@/domain/attendance/settings';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { click, field, fill, find, findText, press, select } from '@/widgets/testing/steps';
import OfficeAttendancePage from './OfficeAttendancePage';
import { inOrderOfUrgency } from './today/reporting';

afterEach(() => sessionStorage.clear());

const DATE = '2026-09-08';
const MARKS = 'PUT /api/admin/attendance/marks';
const ana = { id: 'ana', name: 'Ana Ruiz', gradeLevel: '7' };
const ben = { id: 'ben', name: 'Ben Cho', gradeLevel: '8' };
const absence = { state: 'absent', excused: false, code: 'absent', note: 'No answer at home' };
const signed = (mark: object, markedAt: string) => ({ mark, markedAt, markedBy: 'Olive' });
const markedDay = (office: object) => ({ date: DATE, state: 'absent', meetings: [], office });
const inTheWay = () => new RequestError(`Ana Ruiz already has another mark on ${DATE}.`, 409);

function open(search: string, answers: object, role = 'office') {
  const list = {
    date: DATE,
    enrolled: 2,
    tally: { recorded: 1, absent: 1, excused: 0, tardy: 0 },
    students: [{ student: ana, day: markedDay(signed(absence, 'first')) }],
    classes: [],
  };
  return renderScreen(<OfficeAttendancePage />, {
    user: { ...TESS, role },
    address: `/?date=${DATE}&${search}`,
    answers: {
      'GET /api/attendance/settings': () => DEFAULT_SETTINGS,
      'GET /api/admin/absence-reports': () => [],
      'GET /api/admin/attendance/classes': () => [],
      'GET /api/admin/attendance/day': () => list,
      ...answers,
    },
  });
}

async function changeMark() {
  await press('Actions for Ana Ruiz');
  await click('menuitem', 'Change the office’s mark');
}

test('Excuse keeps the note, and Undo puts back the former mark', async () => {
  const excused = { ...absence, excused: true, code: 'excusedAbsence' };
  const { requests } = open('', {
    [MARKS]: () => ({ days: 1 }),
    'GET /api/admin/students/ana/attendance': () => ({
      days: [markedDay(signed(excused, 'second'))],
      coming: [],
    }),
  });
  await press('Excuse Ana Ruiz');
  await press('Undo');
  await findText('Ana Ruiz’s day is as it was');
  expect(requests.map(({ body }) => [body.mark, body.seen])).toEqual([
    [excused, 'first'],
    [absence, 'second'],
  ]);
});

test('a mark that she has not seen is replaced only if she agrees', async () => {
  const { requests } = open('', {
    [MARKS]: ({ replace }) => (replace ? { days: 1 } : Promise.reject(inTheWay())),
  });
  await changeMark();
  await select('What to mark', 'Arrived late');
  await fill('Arrived at', '09:30');
  await press('Save');
  const question = await find('dialog', 'Replace the office’s mark?');
  expect(question.textContent).toContain('Ana Ruiz already has another mark');
  await press('Cancel', question);
  await press('Save');
  await press('Replace');
  await findText('Marked 1 day for Ana Ruiz');
  expect(requests.map(({ body }) => body.replace)).toEqual([undefined, undefined, true]);
  expect(requests[2].body.mark).toEqual({ arrivedAt: '09:30', excused: false, note: absence.note });
});

test('a refused day is explained beside its field', async () => {
  const fields = { lastDay: 'Mark at most 1000 days at once.' };
  open('', { [MARKS]: () => Promise.reject(new RequestError('No', 400, { fields })) });
  await changeMark();
  await press('Save');
  const problem = await findText(fields.lastDay);
  expect((await field('Last day')).getAttribute('aria-describedby')).toBe(problem.id);
});

test('a paper list sends only her changes, so a teacher’s mark stays', async () => {
  let bensMarks = [];
  const { requests } = open('roll=art_0', {
    'GET /api/admin/classes/art/attendance': () => ({
      name: 'Art',
      meetings: [{ meeting: 0, isTaken: false }],
      students: [
        { student: ana, marks: [] },
        { student: ben, marks: bensMarks },
      ],
    }),
    'PUT /api/admin/classes/art/attendance': () => null,
  });
  await press('Ana Ruiz is absent');
  bensMarks = [{ meeting: 0, state: 'tardy', code: 'tardy' }];
  await press('Submit Attendance');
  await findText('Attendance saved for Art');
  expect(requests[0].body.marks).toEqual([{ studentId: 'ana', code: 'absent' }]);
});

test('a report that a colleague has answered is not offered for replacing', async () => {
  let status = 'waiting';
  const report = { id: 'one', firstDay: DATE, lastDay: DATE, sentAt: `${DATE}T07:00:00Z` };
  const { requests } = open('tab=family', {
    'GET /api/admin/absence-reports': () => [
      { report: { ...report, status }, student: ana, daysAtSchool: [] },
    ],
    'POST /api/admin/absence-reports/one/answer': () => {
      status = 'declined';
      throw new RequestError('The office has already answered this report.', 409);
    },
  });
  await find('tab', 'Family Reports (1)');
  await findText('The school has not confirmed this guardian');
  await press('Accept');
  await findText('The office has already answered this report.');
  await findText('Declined');
  expect(requests).toHaveLength(1);
});

test('the office reads the rules, and is told how far a failed bulk change got', async () => {
  open('tab=settings', {
    'GET /api/admin/attendance/classes': () =>
      ['art', 'gym'].map((id) => ({ id, name: id, teachers: [], skipsAttendance: false })),
    'PUT /api/admin/attendance/classes/art': () => null,
  });
  await press('Uncheck all 2');
  await findText(/^Only 1 of 2 classes were changed/);
  await findText('In each period');
  expect(screen.queryByRole('button', { name: 'Edit rules' })).toBeNull();
});

test('an administrator adds a code, which needs a letter of its own', async () => {
  const answers = { 'PUT /api/admin/attendance/settings': ({ settings }) => settings };
  const { requests } = open('tab=settings', answers, 'administrator');
  await press('Edit rules');
  expect((await field('Counts as', await find('group', 'Code 1'))).disabled).toBe(true);
  await press('Add code');
  const added = await find('group', 'Code 6');
  await fill('Name', 'Illness', added);
  await fill('Letter', 'a', added);
  await press('Save');
  await within(added).findByText('Already used');
  await fill('Letter', 'I', added);
  await press('Save');
  await findText('Attendance settings saved');
  const [{ body }] = requests;
  expect(body.seen).toEqual(DEFAULT_SETTINGS);
  expect(body.settings.codes[5]).toMatchObject({ name: 'Illness', state: 'absent', excused: true });
});

test('the classes whose time has come are first', () => {
  const at = (startsAt: string | null, isTaken = false) => ({
    isAwaited: !isTaken,
    meeting: { startsAt, isTaken },
  });
  const classes = [at(null), at('08:00', true), at('09:00'), at('10:00')];
  const stagesOn = (date: string) =>
    inOrderOfUrgency(classes, date, { date: DATE, time: '09:15' }).map(({ stage }) => stage);
  expect(stagesOn(DATE)).toEqual(['due', 'untimed', 'later', 'taken']);
  expect(stagesOn('2026-09-07')).toEqual(['due', 'due', 'due', 'taken']);
});
