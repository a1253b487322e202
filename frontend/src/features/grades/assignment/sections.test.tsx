// @vitest-environment jsdom
// Editing and deleting an assignment that three sections share.
import { fireEvent, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { beforeEach, expect, test } from 'vitest';
import { create, enroll, setGrade, update } from '@/domain/records/edits';
import { useAllRecords } from '@/sync/hooks';
import { selectRecords } from '@/sync/state';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { find } from '@/widgets/testing/steps';
import { AssignmentDialog } from './AssignmentDialog';
import { SectionsDialog } from './SectionsDialog';

const CLASSES = [1, 2, 3].map((number) => `00000000-0000-4000-8000-00000000000${number}`);
const LABS = [1, 2, 3].map((number) => `00000000-0000-4000-8000-00000000001${number}`);
const LAB = { title: 'Lab', type: 'quiz', totalPoints: 20, dueDate: '2020-09-11' };
const FALL = { id: 'fall', name: 'Fall', start: '2020-08-24', end: '2020-12-18' };
const LOCK_THIRD = update('class', CLASSES[2], {
  calendar: { terms: [FALL], daysOff: [] },
  lockedTerms: ['fall'],
});

beforeEach(() => sessionStorage.clear());

function Dialog({ action }) {
  const records = useAllRecords();
  const source = { assignment: records.assignment[LABS[0]], inClass: records.class[CLASSES[0]] };
  if (action) return <SectionsDialog action={action} source={source} onClose={() => null} />;
  return <AssignmentDialog assignment={source.assignment} onClose={() => null} />;
}

function open(more = [], action = undefined) {
  const records = CLASSES.flatMap((classId, place) => [
    create('class', { name: `Period ${place + 1}` }, classId),
    create('assignment', { ...LAB, classId, originId: LABS[0] }, LABS[place]),
  ]);
  const { store, saved } = renderScreen(<Dialog action={action} />, {
    records: [...records, ...more],
  });
  const each = (field) => LABS.map((id) => selectRecords(store.getState()).assignment[id][field]);
  return { saved, each };
}

const fill = (label, value) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });
const press = async (text) => user.click(await screen.findByText(text, { selector: 'button' }));

test('an edit stays in its own class unless others are ticked', async () => {
  const { each } = open();
  fill('Title', 'Lab 1');
  await press('Save Changes');
  await expect.poll(() => each('title')).toEqual(['Lab 1', 'Lab', 'Lab']);
});

test('a section keeps its own points and takes its typed date, and one Undo restores all', async () => {
  const { each } = open([update('assignment', LABS[1], { totalPoints: 25 })]);
  fill('Total Points', '30');
  fill('Due Date', '2020-09-14');
  await user.click(screen.getByLabelText('All 3 sections'));
  expect(screen.getByLabelText('Replace its own points, 25').checked).toBe(false);
  fill('Due in Period 3', '2020-09-16');
  await press('Save Changes');
  await expect.poll(() => each('totalPoints')).toEqual([30, 25, 30]);
  expect(each('dueDate')).toEqual(['2020-09-14', '2020-09-14', '2020-09-16']);

  await press('Undo');
  expect(each('totalPoints')).toEqual([20, 25, 20]);
  expect(each('dueDate')).toEqual(LABS.map(() => LAB.dueDate));
});

test('grades that move in another section are shown first, and a locked one is named', async () => {
  const { each, saved } = open([
    create('student', { name: 'Ana' }, 'ana'),
    enroll(CLASSES[1], 'ana'),
    setGrade(LABS[1], 'ana', { score: 18 }),
    LOCK_THIRD,
  ]);
  expect(screen.getByText(/Period 3 is left out. Fall is locked/)).toBeTruthy();
  fill('Total Points', '30');
  await user.click(screen.getByLabelText('Period 2'));
  await press('Save Changes');
  expect((await find('list', 'Period 2: 1 grade changes')).textContent).toBe('Ana: 90% A → 60% D');
  expect(saved).toEqual([]);

  await press('Change Grades');
  await screen.findByText('Lab changed in 2 sections. Left out: Period 3');
  expect(each('totalPoints')).toEqual([30, 30, 20]);
});

test('a lower total rescales a linked section on her say, and one Undo restores it', async () => {
  const { saved } = open([
    create('student', { name: 'Ana' }, 'ana'),
    enroll(CLASSES[1], 'ana'),
    setGrade(LABS[1], 'ana', { score: 18 }),
  ]);
  const scores = () => saved.flatMap(({ set }) => set?.score ?? []);
  fill('Total Points', '10');
  await user.click(screen.getByLabelText('Period 2'));
  await user.click(screen.getByLabelText('Rescale typed scores and retakes'));
  await press('Save Changes');
  expect((await find('list', 'Period 2: 1 score rescaled')).textContent).toBe('Ana: 18 → 9');
  await press('Change Grades');
  await press('Undo');
  expect(scores()).toEqual([9, 18]);
});

const ANA_IN_FIRST = [
  create('student', { name: 'Ana' }, 'ana'),
  enroll(CLASSES[0], 'ana'),
  setGrade(LABS[0], 'ana', { score: 18 }),
];

test.each([
  ['alone', false],
  ['with the others', true],
])(
  'grades that move in the open section, %s, are shown first and can be undone',
  async (_, all) => {
    const { each, saved } = open(ANA_IN_FIRST);
    fill('Total Points', '30');
    if (all) await user.click(screen.getByLabelText('All 3 sections'));
    await press('Save Changes');
    expect((await find('list', 'Period 1: 1 grade changes')).textContent).toBe(
      'Ana: 90% A → 60% D',
    );
    await press('Go Back');
    expect(saved).toEqual([]);

    await press('Save Changes');
    await press('Change Grades');
    await expect.poll(() => each('totalPoints')[0]).toBe(30);
    await press('Undo');
    expect(each('totalPoints')).toEqual([20, 20, 20]);
  },
);

test('a grade whose letter changes is listed before the others', async () => {
  open([
    ...ANA_IN_FIRST,
    setGrade(LABS[0], 'ana', { score: 20 }),
    create('student', { name: 'Zoe' }, 'zoe'),
    enroll(CLASSES[0], 'zoe'),
    setGrade(LABS[0], 'zoe', { score: 12 }),
  ]);
  fill('Total Points', '21');
  await press('Save Changes');
  const { children } = await find('list', 'Period 1: 2 grades change');
  expect([...children].map(({ textContent }) => textContent)).toEqual([
    'Zoe: 60% D → 57% F',
    'Ana: 100% A → 95% A',
  ]);
});

test('a due date asks when it takes a score to another term, and not within its own', async () => {
  const spring = { id: 'spring', name: 'Spring', start: '2021-01-04', end: '2021-05-28' };
  const calendar = { terms: [FALL, spring], daysOff: [] };
  const { each } = open([...ANA_IN_FIRST, update('class', CLASSES[0], { calendar })]);
  fill('Due Date', '2020-09-14');
  await press('Save Changes');
  await screen.findByText('Lab changed');

  fill('Due Date', '2021-01-11');
  await press('Save Changes');
  await screen.findByText(/Ana in Fall: 90% A →/);
  expect(each('dueDate')[0]).toBe('2020-09-14');
});

test('a due date that makes work late asks first', async () => {
  const { saved } = open([
    ...ANA_IN_FIRST,
    update('class', CLASSES[0], { rules: { late: { percentPerDay: 10, floorPercent: 0 } } }),
    setGrade(LABS[0], 'ana', { submittedDate: '2020-09-11', late: true }),
  ]);
  fill('Due Date', '2020-09-09');
  await press('Save Changes');
  await screen.findByText(/Ana: 90% A → 7\d% C/);
  expect(saved).toEqual([]);
});

test('a bad link is refused, and a good one gains https:// and its site’s name', async () => {
  const { each } = open();
  await press('Add link');
  await user.keyboard('the lab');
  await press('Save Changes');
  await screen.findByText(/Enter a web address/);
  fill('Link address', 'example.org/lab');
  await press('Save Changes');
  const link = { title: 'example.org', url: 'https://example.org/lab' };
  await expect.poll(() => each('attachments')[0]).toEqual([link]);
});

test('a file from the library goes to every ticked section, but not to an archived one', async () => {
  const { each } = open([
    create('resource', { title: 'Handout', fileId: 'handout' }),
    update('class', CLASSES[2], { archived: true, calendar: { terms: [FALL], daysOff: [] } }),
  ]);
  expect(screen.getByText(/Period 3 is left out. Period 3 is archived/)).toBeTruthy();
  await press('From my library');
  await user.click(await screen.findByText('Handout'));
  await user.click(screen.getByLabelText('Period 2'));
  await press('Save Changes');
  const attached = [{ title: 'Handout', fileId: 'handout' }];
  await expect.poll(() => each('attachments')).toEqual([attached, attached, undefined]);
});

test('deleting in all sections passes over a locked one, and undoes as one step', async () => {
  const { each } = open([LOCK_THIRD], 'delete');
  await user.click(screen.getByLabelText('All 2 sections'));
  await press('Delete');
  await expect.poll(() => each('deletedAt').map(Boolean)).toEqual([true, true, false]);
  await press('Undo');
  expect(each('deletedAt')).toEqual([null, null, null]);
});

test('held work is released in all sections, even where its term is locked', async () => {
  const held = LABS.map((id) => update('assignment', id, { held: true }));
  const { each } = open([...held, LOCK_THIRD], 'release');
  await user.click(screen.getByLabelText('All 3 sections'));
  await press('Release');
  await expect.poll(() => each('held')).toEqual([false, false, false]);
});
