// @vitest-environment jsdom
// The grid under a filter, its subtotals and shading, and the feedback panel.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { gradeOf } from '@/domain/gradebook/gradebook';
import { create, setGrade, update } from '@/domain/records/edits';
import { useLive } from '@/sync/hooks';
import { selectRecords } from '@/sync/state';
import { renderScreen } from '@/widgets/testing/renderScreen';
import DetailDialogs from '../DetailDialogs';
import { ART, QUIZ, quizClass } from '../testing/quizClass';
import { useOpenDialogs } from '../useOpenDialogs';
import { GridTab } from './GridTab';

const ESSAY = '00000000-0000-4000-8000-000000000003';
const RETAKE = '00000000-0000-4000-8000-000000000004';
Element.prototype.scrollIntoView = () => null;

beforeEach(() => {
  sessionStorage.clear();
  localStorage.clear();
});

function Grid() {
  const [inClass] = useLive('class');
  const dialogs = useOpenDialogs();
  return (
    <>
      <GridTab inClass={inClass} dialogs={dialogs} toolbar={null} />
      <DetailDialogs dialogs={dialogs} />
    </>
  );
}

/** The columns are Quiz, Essay and Retake, which is a quiz too. */
function open(search, ...more) {
  const work = (title, type, dueDate) => ({ classId: ART, title, type, totalPoints: 20, dueDate });
  const records = [
    ...quizClass(),
    create('assignment', work('Essay', 'project', '2020-09-14'), ESSAY),
    create('assignment', work('Retake', 'quiz', '2020-09-15'), RETAKE),
    ...more,
  ];
  const { store } = renderScreen(<Grid />, { records, address: `/?tab=grid&${search}` });
  const grade = (id, name) => gradeOf(selectRecords(store.getState()).grade, id, name);
  return { grade, scores: (name) => [QUIZ, ESSAY, RETAKE].map((id) => grade(id, name).score) };
}

const cell = (row, column) =>
  document.querySelector(`[data-row="${row}"][data-column="${column}"]`);
const filterBy = (category) =>
  user.selectOptions(screen.getByLabelText('Filter by category'), category);

test('typing, pasting, filling and clearing skip the hidden column', async () => {
  const { scores } = open('category=quiz', setGrade(ESSAY, 'Ana', { score: 7 }));
  await user.click(cell(0, 0));
  await user.keyboard('10{Tab}20{Enter}');
  expect(scores('Ana')).toEqual([10, 7, 20]);
  expect(cell(0, 2).textContent).toBe('75%');

  await user.click(cell(1, 0));
  await user.paste('11\t12');
  expect(scores('Ben')).toEqual([11, null, 12]);
  await user.keyboard('{ArrowDown}{Shift>}{ArrowRight}{ArrowRight}{/Shift}{Control>}d{/Control}');
  expect(scores('Cy')).toEqual([11, null, 12]);
  await user.keyboard('{Control>}a{/Control}{Delete}');
  expect(scores('Ana')).toEqual([null, 7, null]);
});

const TERMS = [
  { id: 'one', name: 'First', start: '2020-08-24', end: '2020-09-11' },
  { id: 'two', name: 'Second', start: '2020-09-14', end: '2020-12-18' },
];
const withTerms = (terms) => update('class', ART, { calendar: { terms, daysOff: [] } });

test('it opens on the present term’s work and grade, and ends with the year’s', () => {
  const scores = [QUIZ, ESSAY, RETAKE].map((id, place) =>
    setGrade(id, 'Ana', { score: place * 10 }),
  );
  open('', withTerms(TERMS), ...scores);
  const texts = [-1, 0, 1, 2].map((column) => cell(0, column).textContent);
  expect(texts).toEqual(['75% C', '10', '20', '50% F']);
  expect(cell(-1, -1).textContent).toBe('Second grade');
});

test('a link to work in another term shows that term', async () => {
  open(`assignment=${QUIZ}`, withTerms(TERMS));
  await expect.poll(() => cell(0, 0)?.matches(':focus')).toBe(true);
  expect(cell(-1, -1).textContent).toBe('First grade');
});

test('a term with no work says where the rest is', async () => {
  open(
    '',
    withTerms([...TERMS, { id: 'three', name: 'Third', start: '2021-01-04', end: '2021-06-11' }]),
  );
  expect(screen.getByText('This class has 3 assignments in other terms.')).toBeTruthy();
  await user.click(screen.getByText('Show whole year'));
  expect(cell(-1, -1).textContent).toBe('Current Grade');
});

test('a paste cannot spill into the subtotal', async () => {
  const { scores } = open('category=quiz');
  await user.click(cell(0, 1));
  await user.paste('11\t12');
  await screen.findByText(/do not fit/);
  expect(scores('Ana')).toEqual([null, null, null]);
});

test('Undo and an unsaved score in a hidden column are both told of', async () => {
  const { scores } = open('');
  await user.click(cell(0, 1));
  await user.keyboard('15{Enter}1o{Enter}');
  await filterBy('quiz');
  expect(screen.getByText('Not saved, and hidden by the filter: 1 score.')).toBeTruthy();
  await user.click(cell(0, 0));
  await user.keyboard('{Control>}z{/Control}');
  await screen.findByText('Undone in Essay, which the filter hides.');
  expect(scores('Ana')).toEqual([null, null, null]);
});

test('a link to an assignment starts on its first ungraded cell', async () => {
  open(`assignment=${ESSAY}`, setGrade(ESSAY, 'Ana', { score: 7 }));
  await expect.poll(() => cell(1, 1)?.matches(':focus')).toBe(true);
});

test('only scores under the chosen percentage are shaded', async () => {
  open('', setGrade(QUIZ, 'Ana', { score: 13 }), setGrade(QUIZ, 'Ben', { score: 14 }));
  await user.selectOptions(screen.getByLabelText('Shade low scores'), '70');
  expect([0, 1, 2].map((row) => cell(row, 0).matches('.low'))).toEqual([true, false, false]);
});

test('the feedback panel saves a score and goes on, but not past a typo', async () => {
  const late = { score: 12, late: true, submittedDate: '2020-09-14' };
  const { grade } = open(`cell=${QUIZ}_Ana`, setGrade(QUIZ, 'Ben', late));
  await user.type(screen.getByLabelText('Score'), '1o');
  await user.click(screen.getByText('Next student'));
  await expect.poll(() => screen.getByLabelText('Score').ariaInvalid).toBe('true');
  await user.type(screen.getByLabelText('Score'), '{Backspace}8');
  await user.click(screen.getByText('Next student'));
  await screen.findByText('Student 2 of 5');
  expect(grade(QUIZ, 'Ana').score).toBe(18);

  await expect.poll(() => document.activeElement).toBe(screen.getByLabelText('Feedback'));
  await user.keyboard('Good{Control>}{Enter}{/Control}');
  await screen.findByText('Student 3 of 5');
  expect(grade(QUIZ, 'Ben')).toMatchObject({ ...late, feedback: 'Good' });
});

test('the cursor follows the feedback panel, and Ctrl+Z takes back what the panel saved', async () => {
  const { grade } = open('', setGrade(QUIZ, 'Ana', { score: 5 }));
  await user.click(cell(0, 0));
  await user.keyboard('{Control>}{Enter}{/Control}');
  await user.clear(await screen.findByLabelText('Score'));
  await user.type(screen.getByLabelText('Score'), '18');
  await user.click(screen.getByText('Next student'));
  await screen.findByText('Student 2 of 5');
  await user.click(screen.getByText('Cancel'));
  await expect.poll(() => document.activeElement).toBe(cell(1, 0));
  expect(grade(QUIZ, 'Ana').score).toBe(18);

  await user.keyboard('{Control>}z{/Control}');
  await expect.poll(() => grade(QUIZ, 'Ana').score).toBe(5);
});
