// @vitest-environment jsdom
// When a typed Final is saved, and when it is only kept.
import { act, cleanup, fireEvent } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, expect, test } from 'vitest';
import { create, enroll, setGrade } from '@/domain/records/edits';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { field, findText, press } from '@/widgets/testing/steps';
import FinalsPage from './FinalsPage';

const art = create('class', { name: 'Art' });
const dueDate = '2020-10-01';
const quiz = create('assignment', {
  classId: art.id,
  title: 'Quiz',
  type: 'quiz',
  totalPoints: 100,
  dueDate,
});
const members = ['Ana Abe', 'Ben Bo', 'Cy Cho'].flatMap((name) => {
  const student = create('student', { name });
  return [student, enroll(art.id, student.id), setGrade(quiz.id, student.id, { score: 90 })];
});
const open = () => renderScreen(<FinalsPage />, { records: [art, quiz, ...members] });
const finalOf = (name: string) => field(`Final grade of ${name}`);

afterEach(() => {
  cleanup();
  localStorage.clear();
  sessionStorage.clear();
});

test('half a Final is kept, and not saved, when the window or the page goes away', async () => {
  const first = open();
  await user.type(await finalOf('Ana Abe'), '85');
  fireEvent.blur(await finalOf('Ana Abe'));
  act(() => void dispatchEvent(new Event('pagehide')));
  cleanup();

  const second = open();
  expect((await finalOf('Ana Abe')).value).toBe('85');
  await user.type(await finalOf('Ana Abe'), '{ArrowDown}');
  await press('Print report cards');
  await findText(/marked in red for Ana Abe/);
  expect([...first.saved, ...second.saved]).toEqual([]);
});

test('a far override is questioned, a bad one is passed, and each entry is saved once', async () => {
  const { saved } = open();
  await user.type(await finalOf('Ana Abe'), '60{Enter}');
  await findText(/60% is far from the calculated 90% A/);
  expect(saved).toEqual([]);

  await user.keyboard('{Enter}zz{Enter}b+{Enter}');
  await findText('This class’s scale has no B+, so it is saved as 88% B.');
  expect((await finalOf('Ben Bo')).value).toBe('zz');
  await user.type(await field('Comment for Ana Abe'), 'Hi{Enter}');
  expect(saved.map(({ set }) => set?.finals)).toMatchObject([
    [{ percent: 60 }],
    [{ percent: 88 }],
    [{ percent: 60, comment: 'Hi' }],
  ]);
});
