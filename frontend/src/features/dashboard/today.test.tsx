// @vitest-environment jsdom
// The teacher's day: her periods, what waits to be graded, and what a projector must not show.
import { act, cleanup, screen, within } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { create, enroll, setGrade, update, type Edit } from '@/domain/records/edits';
import { countDaysIn } from '@/lib/dates';
import { randomKey, setPageKey } from '@/lib/sealing/pageKey';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, find, findText, press } from '@/widgets/testing/steps';
import DashboardPage from './DashboardPage';
import { TeacherDashboard } from './TeacherDashboard';

const TUESDAY = '2026-09-15';
const weekly = (start: string, end: string) => ({
  meetings: [0, 1, 2, 3, 4].map((day) => ({ day, start, end })),
});
const ART = create('class', { name: 'Art', timetable: weekly('08:00', '08:50') });
const BAND = create('class', { name: 'Band', timetable: weekly('09:00', '09:50') });
const ANA = create('student', { name: 'Ana' });
const BO = create('student', { name: 'Bo' });
const SCHOOL = [ART, BAND, ANA, BO, enroll(ART.id, ANA.id), enroll(ART.id, BO.id)];

afterEach(() => {
  vi.useRealTimers();
  countDaysIn(null);
  localStorage.clear();
});

/** The school is in Chicago, five hours behind UTC in September. */
function open(
  today: string,
  edits: Edit[] = [],
  threads?: object[],
  page = <TeacherDashboard today={today} />,
) {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  vi.setSystemTime(`${today}T08:49:00-05:00`);
  countDaysIn('America/Chicago');
  return renderScreen(page, {
    records: [...SCHOOL, ...edits],
    answers: threads && { 'GET /api/messages/threads': () => threads },
  });
}

const card = (name: string) => screen.getByRole('region', { name });
const rows = (name: string) =>
  within(card(name))
    .queryAllByRole('listitem')
    .map(({ textContent }) => textContent.replaceAll('\u00a0', ' '));
const work = (title: string, dueDate: string) =>
  create('assignment', { classId: ART.id, title, type: 'quiz', totalPoints: 10, dueDate });

test('the mark moves from period to period by the school’s clock', () => {
  open(TUESDAY);
  expect(rows("Today's Schedule")).toEqual([
    '8:00 AM8:50 AMArtNowPlan a lessonTake Attendance',
    '9:00 AM9:50 AMBandPlan a lesson',
  ]);
  act(() => void vi.advanceTimersByTime(60_000));
  expect(rows("Today's Schedule").join()).toMatch(/ArtPlan.*BandNext/);
  act(() => void vi.advanceTimersByTime(10 * 60_000));
  expect(screen.getByRole('listitem', { current: 'time' }).textContent).toContain('BandNow');
});

test('a day with no school shows the next one, past a holiday, with no period marked', () => {
  const calendar = {
    terms: [],
    daysOff: [{ name: 'Fair', start: '2026-09-21', end: '2026-09-21' }],
  };
  open(
    '2026-09-20',
    [ART, BAND].map(({ id }) => update('class', id, { calendar })),
  );
  expect(card("Today's Schedule").textContent).toMatch(/No school today.*Next: Tuesday, Sep 22/);
  expect(rows("Today's Schedule").join()).not.toMatch(/Now|Next/);
  const plan = screen.getByRole('link', { name: 'Plan a lesson for Art' });
  expect(plan.getAttribute('href')).toContain('date=2026-09-22');
});

test('classes with no times lead to the schedule', () => {
  open(
    TUESDAY,
    [ART, BAND].map(({ id }) => update('class', id, { timetable: null })),
  );
  const link = screen.getByRole('link', { name: 'Set up my schedule' });
  expect(link.getAttribute('href')).toBe('/lesson-planner/week?schedule=all');
});

test('work waits from its due date until each student has a score or a mark', () => {
  const [old, due, later] = [
    work('Old', '2026-09-01'),
    work('Due', TUESDAY),
    work('Later', '2026-09-16'),
  ];
  const { editElsewhere } = open(TUESDAY, [
    old,
    due,
    later,
    setGrade(old.id, ANA.id, { score: 0 }),
  ]);
  expect(rows('To Grade')).toEqual(['DueArt · Today2 to grade', 'OldArt · Tue, Sep 11 to grade']);

  editElsewhere(
    setGrade(old.id, BO.id, { mark: 'excused' }),
    setGrade(due.id, BO.id, { dueDate: '2026-09-18' }),
  );
  expect(rows('To Grade')).toEqual(['DueArt · Today1 to grade']);

  const terms = [{ id: 'fall', name: 'Fall', start: '2026-09-01', end: '2026-12-20' }];
  editElsewhere(
    update('class', ART.id, { calendar: { terms, daysOff: [] }, lockedTerms: ['fall'] }),
  );
  expect(rows('To Grade')).toEqual([]);
});

test('messages that cannot be loaded are not taken for none', async () => {
  open(TUESDAY);
  await findText(/Messages could not be loaded/);
  expect(screen.queryByText('No unread messages.')).toBeNull();
});

test('nothing ties a child to a plan, a goal or a check-in until she asks', async () => {
  const dates = { startDate: '2026-09-01', reviewDate: '2026-09-20' };
  const plan = create('plan', {
    studentId: ANA.id,
    type: 'IEP',
    accommodations: [],
    goals: [],
    ...dates,
  });
  const moods = ['11', '12', '13'].map((day) =>
    create('checkIn', { studentId: ANA.id, mood: 1, date: `2026-09-${day}` }),
  );
  const call = create('communication', {
    studentId: BO.id,
    type: 'phone',
    status: 'Pending',
    subject: 'IEP meeting',
    content: 'Left a message.',
    date: '2026-09-10',
    followUpDate: '2026-09-14',
  });
  const thread = { studentName: 'Cy', guardianName: 'Pat', unread: 1, preview: 'About his IEP' };
  open(TUESDAY, [plan, ...moods, call], [thread]);
  await findText('1 concern not shown');
  await find('link', 'Pat');
  expect(document.body.textContent).not.toMatch(/Ana|IEP|Low in/);

  await press('Show plans and check-ins');
  expect(card('Needs Attention').textContent).toMatch(/Ana.*Low in 3.*Bo.*\(IEP meeting\)/);
  await press('Show names');
  expect(card('Plans to Look At').textContent).toContain('Ana');
  await press('Show subjects');
  expect(card('Follow-ups Due').textContent).toContain('IEP meeting');
});

test('Hide names takes every child’s name and figure off the page, and is remembered', async () => {
  setPageKey(randomKey());
  const quiz = work('Quiz', '2020-09-01');
  const dates = { startDate: '2020-09-01', reviewDate: '2020-09-20' };
  const edits = [
    quiz,
    setGrade(quiz.id, ANA.id, { score: 4.2 }),
    setGrade(quiz.id, BO.id, { score: 10 }),
    create('plan', { studentId: ANA.id, type: 'IEP', accommodations: [], goals: [], ...dates }),
    create('communication', {
      studentId: ANA.id,
      type: 'phone',
      status: 'Pending',
      subject: 'About Ana',
      content: 'Left a message.',
      date: '2020-09-10',
      followUpDate: '2020-09-14',
    }),
  ];
  const threads = [{ studentName: 'Ana', guardianName: 'Pat', unread: 1 }];
  const openPage = () =>
    open(TUESDAY, edits, threads, <DashboardPage family={null} school={null} />);
  openPage();
  await find('link', 'Pat');
  await press('Show names');
  await press('Show subjects');
  expect(card('Needs Attention').textContent).toMatch(/Ana.*42%/);
  await click('switch', 'Hide names');
  expect(document.body.innerHTML).not.toMatch(/\bAna|Pat\b|42%/);

  cleanup();
  openPage();
  await findText('1 conversation. Names are hidden.');
  await findText('1 follow-up. Names are hidden.');
  expect(document.body.innerHTML).not.toMatch(/\bAna|Pat\b|42%/);
});
