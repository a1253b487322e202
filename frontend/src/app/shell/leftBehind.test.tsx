// @vitest-environment jsdom
// A teacher is told when the school's move of a student leaves scores behind.
import { screen, waitFor } from '@testing-library/react';
import user from '@testing-library/user-event';
import { Route, Routes } from 'react-router-dom';
import { beforeEach, expect, test } from 'vitest';
import { gradesLeftBehind } from '@/domain/move/leftBehind';
import { create, enroll, setGrade, unenroll, update, type Edit } from '@/domain/records/edits';
import { emptyRecords } from '@/domain/records/kinds';
import { replay } from '@/domain/records/replay';
import { demoId } from '@/domain/sample/invent';
import ClassHomePage from '@/features/classroom/home/ClassHomePage';
import { today } from '@/lib/dates';
import { renderScreen } from '@/widgets/testing/renderScreen';
import LeftBehindBanner from './LeftBehindBanner';

beforeEach(() => localStorage.clear());

const [P1, P4, CLUB, ANA, BEN] = ['P1', 'P4', 'Club', 'Ana', 'Ben'].map((name) => demoId(name));
const workId = (classId: string, title: string) => demoId(`${classId} ${title}`);
const work = (classId: string, title: string, dueDate = '2025-09-08') =>
  create(
    'assignment',
    { classId, title, type: 'quiz', totalPoints: 10, dueDate },
    workId(classId, title),
  );
const SCHOOL = [
  create('class', { name: 'P1' }, P1),
  create('class', { name: 'P4' }, P4),
  create('class', { name: 'Club' }, CLUB),
  create('student', { name: 'Ana' }, ANA),
  create('student', { name: 'Ben' }, BEN),
  enroll(P1, ANA),
  enroll(P1, BEN),
  work(P1, 'Quiz'),
  work(P4, 'Quiz'),
  setGrade(workId(P1, 'Quiz'), ANA, { score: 8 }),
];
const MOVE = [unenroll(P1, ANA), enroll(P4, ANA)];
const joinsClub = update('enrollment', enroll(CLUB, ANA).id, { startedOn: today() });
const brought = [
  setGrade(workId(P4, 'Quiz'), ANA, { score: 8 }),
  update('enrollment', enroll(P1, ANA).id, {
    movedScores: [{ from: workId(P1, 'Quiz'), to: workId(P4, 'Quiz') }],
  }),
];
const later = [
  work(P1, 'Test', '2025-10-01'),
  work(P4, 'Test', '2025-10-01'),
  setGrade(workId(P1, 'Test'), ANA, { score: 9 }),
];

test.each<[string, Edit[], string[]]>([
  ['a move to another section', MOVE, ['P4']],
  ['a move with no scores', [unenroll(P1, BEN), enroll(P4, BEN)], []],
  ['a class that she was in all along', [enroll(CLUB, ANA), unenroll(P1, ANA)], []],
  ['a new class with other work', [enroll(CLUB, ANA), joinsClub, unenroll(P1, ANA)], ['Club']],
  [
    'a course that is over',
    [enroll(CLUB, ANA), joinsClub, unenroll(P1, ANA), unenroll(P1, BEN)],
    [],
  ],
  ['scores typed in again', [...MOVE, setGrade(workId(P4, 'Quiz'), ANA, { score: 8 })], []],
  ['scores that were brought', [...MOVE, ...brought], []],
  ['scores from a second stay', [...MOVE, ...brought, ...later], ['P4']],
  ['an archived class', [...MOVE, update('class', P1, { archived: true })], []],
])('whether scores wait after %s', (_, edits, classes) => {
  const at = '2025-09-01T00:00:00.000Z';
  const records = replay(emptyRecords(), [{ at, edits: [...SCHOOL, ...edits] }]);
  expect(gradesLeftBehind(records).map(({ to }) => to.name)).toEqual(classes);
});

function open(address: string) {
  return renderScreen(
    <>
      <LeftBehindBanner />
      <Routes>
        <Route path="/" element={null} />
        <Route path="/classes/:id" element={<ClassHomePage />} />
      </Routes>
    </>,
    { records: [...SCHOOL, ...MOVE], address },
  );
}

test('the banner names no child, and one click opens the dialog that ends the notice', async () => {
  const { saved } = open('/');
  expect(screen.getByRole('alert').textContent).toMatch(/^1 student moved/);
  expect(screen.queryByText(/Ana/)).toBeNull();
  await user.click(screen.getByText('Bring Grades'));
  await screen.findByText(/1 score will be carried over/);
  await user.click(screen.getByRole('button', { name: 'Bring Grades' }));
  await waitFor(() => expect(screen.queryByText(/Their grades stayed/)).toBeNull());
  expect(saved).toContainEqual(
    expect.objectContaining({ kind: 'grade', set: expect.objectContaining({ score: 8 }) }),
  );

  await user.click(await screen.findByText('Undo'));
  await screen.findByText(/Their grades stayed/);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a dismissed notice stays away on other screens, and changes no record', async () => {
  const { saved } = open(`/classes/${P4}`);
  await user.click(screen.getByLabelText('Dismiss the notice about Ana'));
  open('/');
  expect(screen.queryByText('Bring Grades')).toBeNull();
  expect(saved).toEqual([]);
});
