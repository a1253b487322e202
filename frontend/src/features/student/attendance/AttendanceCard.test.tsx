// @vitest-environment jsdom
// The Attendance card of a student's page, and its offer of make-up days.
import { screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { selectStandings } from '@/domain/gradebook/gradebook';
import { create, enroll, setForStudent, setGrade } from '@/domain/records/edits';
import { useRecords } from '@/sync/hooks';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { find, findText, press } from '@/widgets/testing/steps';
import { AttendanceCard } from './AttendanceCard';

vi.useFakeTimers({ now: new Date('2026-10-30T12:00'), toFake: ['Date'] });

const ART = '00000000-0000-4000-8000-000000000001';
const QUIZ = '00000000-0000-4000-8000-000000000002';
const HERS = { classId: ART, studentId: 'ana' };
const on = (date: string) => ({ ...HERS, date, meeting: 0 });
const quiz = { classId: ART, title: 'Quiz', type: 'quiz', totalPoints: 10 } as const;
const RECORDS = [
  create('class', { name: 'Art' }, ART),
  create('student', { name: 'Ana' }, 'ana'),
  enroll(ART, 'ana'),
  ...['2026-10-27', '2026-10-28', '2026-10-29'].map((date) =>
    create('rollCall', { classId: ART, date, meeting: 0 }),
  ),
  setForStudent('attendanceMark', {
    ...on('2026-10-27'),
    state: 'tardy',
    arrivedAt: '08:12',
    note: 'Late bus',
  }),
  setForStudent('attendanceMark', { ...on('2026-10-29'), state: 'absent', excused: true }),
  setForStudent('officeMark', { ...HERS, date: '2026-11-05', leftAt: '13:30' }),
  create('assignment', { ...quiz, dueDate: '2026-10-29' }, QUIZ),
  setGrade(QUIZ, 'ana', { mark: 'missing' }),
];

function Card() {
  return <AttendanceCard studentId="ana" standings={useRecords(selectStandings)} />;
}

const listed = async (name: string | RegExp) => (await find('list', name)).textContent;

test('it has her totals, marked days, coming marks and missed work', async () => {
  renderScreen(<Card />, { records: RECORDS });
  await findText('3 days in this class: 1 absent (1 excused), 1 tardy');
  expect(await listed('Marked days')).toMatch(/Excused absence.*Tardy.*Came at 8:12.*Late bus/);
  expect(await listed('From the office')).toMatch(/Nov 5: Out at 1:30/);
  expect(await listed(/Lessons and work missed/)).toMatch(/Oct 29: Art.*Quiz · Missing/);
  expect((await find('link', 'Register of Art')).getAttribute('href')).toBe(
    `/attendance?class=${ART}&tab=register`,
  );
});

test('make-up days show the grade that moves, are given once, and can be undone', async () => {
  const { saved } = renderScreen(<Card />, { records: RECORDS });
  await press('Give make-up days…');
  await findText(/Art goes from 0.* to N\/A/);
  await press('Give Make-up Days');
  expect(saved).toEqual([setGrade(QUIZ, 'ana', { dueDate: '2026-10-30' })]);
  expect(screen.queryByText(/can be made up/)).toBeNull();
  await press('Undo');
  await findText(/1 assignment can be made up/);
});
