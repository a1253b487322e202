// @vitest-environment jsdom
// The scoring panel where scoring is closed or interrupted, and a rubric in several sections.
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { gradeOf } from '@/domain/gradebook/gradebook';
import { create, setGrade, update, type Edit } from '@/domain/records/edits';
import type { Rubric } from '@/domain/rubrics/marks';
import { selectRecords } from '@/sync/state';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, find } from '@/widgets/testing/steps';
import { carriedTerm, NAMES, QUIZ, quizClass } from '../testing/quizClass';
import { useOpenDialogs } from '../useOpenDialogs';
import RubricDialogs from './RubricDialogs';
import ScoringPanel from './ScoringPanel';

Element.prototype.scrollIntoView = () => null;

const RATINGS = [2, 1].map((points) => ({ name: `Level ${points}`, points }));
const RUBRIC: Rubric = {
  title: 'Sketch',
  scoring: 'levels',
  criteria: ['Line', 'Color'].map((title) => ({ id: title, title, ratings: RATINGS })),
};

function Panel() {
  return <ScoringPanel dialogs={useOpenDialogs()} />;
}

function Dialogs() {
  return <RubricDialogs dialogs={useOpenDialogs()} />;
}

function openPanel(...edits: Edit[]) {
  const records = [...quizClass(), update('assignment', QUIZ, { rubric: RUBRIC }), ...edits];
  return renderScreen(<Panel />, { records, address: `/?scoring=${QUIZ}_Ana` });
}

function press(...keys: string[]) {
  for (const key of keys) fireEvent.keyDown(document.activeElement ?? document.body, { key });
}

test('a student who carried the term in takes no keys, and the next one does', () => {
  const { saved } = openPanel(...carriedTerm('Ana'));
  press('2', '2', 'Enter', '2', '1', '2');
  expect(saved.map(({ set }) => [set?.studentId, set?.score])).toEqual([
    ['Ben', null],
    ['Ben', 15],
  ]);
});

test('a pile of retakes leaves every first attempt, and C comments on what was just rated', () => {
  const { store } = openPanel(
    ...['Ana', 'Ben', 'Ed'].map((name) => setGrade(QUIZ, name, { score: 18 })),
    setGrade(QUIZ, 'Di', { mark: 'excused' }),
  );
  press('r', '2', '2', 'Enter', '1', '1', 'Enter');
  expect(screen.getByText(/has no first attempt/)).toBeTruthy();
  press('2', '1', 'Enter', '1', '1', 'Enter', '2', 'c');
  expect(document.activeElement?.getAttribute('aria-label')).toBe('Comment on Line');
  const scores = NAMES.map((name) => {
    const grade = gradeOf(selectRecords(store.getState()).grade, QUIZ, name);
    return [grade, ...grade.retakes].map(({ score }) => score);
  });
  expect(scores).toEqual([[18, 20], [18, 10], [15], [null], [18, null]]);
});

test('feedback that is being typed goes to its own student, beside a colleague’s', () => {
  const { saved, editElsewhere } = openPanel();
  const field = screen.getByRole('textbox', { name: 'Feedback' });
  fireEvent.change(field, { target: { value: 'Mine' } });
  editElsewhere(setGrade(QUIZ, 'Ana', { feedback: 'Theirs' }));
  fireEvent.keyDown(field, { key: 'Enter', ctrlKey: true });
  expect(saved).toEqual([setGrade(QUIZ, 'Ana', { feedback: 'Theirs\nMine' })]);
});

test('a rubric from the library goes to the linked section too, with its total', async () => {
  const copy = { classId: 'clay', originId: QUIZ, title: 'Quiz', totalPoints: 20 };
  const records = [
    ...quizClass(),
    create('rubric', RUBRIC, 'sketch'),
    create('class', { name: 'Clay' }, 'clay'),
    create('assignment', { ...copy, type: 'quiz', dueDate: '2020-09-11' }, 'copy'),
  ];
  const { store } = renderScreen(<Dialogs />, { records, address: `/?rubric=${QUIZ}` });
  fireEvent.change(screen.getByLabelText('Copy from your library'), {
    target: { value: 'sketch' },
  });
  await click('checkbox', /Make the assignment worth 4 points/);
  await click('button', 'Save');
  await find('button', 'Undo');
  const { assignment } = store.getState().confirmed.records;
  expect(Object.values(assignment)).toMatchObject([
    { rubric: RUBRIC, totalPoints: 4 },
    { rubric: RUBRIC, totalPoints: 4 },
  ]);
});
