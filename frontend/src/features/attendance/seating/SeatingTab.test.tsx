// @vitest-environment jsdom
import { screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { copyToNextYear } from '@/domain/classes/nextYear';
import { describeEdit } from '@/domain/records/describeEdit';
import { create, enroll, setForStudent, unenroll, type Edit } from '@/domain/records/edits';
import type { Class } from '@/domain/records/records';
import { demoId } from '@/domain/sample/invent';
import { NO_CALENDAR } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import { selectRecords } from '@/sync/state';
import { useNamesHidden } from '@/sync/useNamesHidden';
import { SeatingView } from '@/widgets/seating/SeatingView';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, field, fill, find, findText, press } from '@/widgets/testing/steps';
import PickerTab from './PickerTab';
import SeatingTab from './SeatingTab';

const scrollIntoView = vi.fn();
Element.prototype.scrollIntoView = scrollIntoView;

const classId = demoId('Art');
const ART = { id: classId, name: 'Art' } as Class;
const NAMES = ['Ana', 'Ben', 'Cy', 'Dee'];
const about = (name: string) => ({ classId, studentId: demoId(name) });
const sits = (name: string, desk: string) => setForStudent('seatPlace', { ...about(name), desk });
const ROSTER = [
  create('class', { name: 'Art' }, classId),
  ...NAMES.flatMap((name) => [
    create('student', { name }, demoId(name)),
    enroll(classId, demoId(name)),
  ]),
];
const TWO_DESKS = create('seatingChart', {
  classId,
  desks: [0, 1].map((x) => ({ id: `d${x}`, x, y: 0 })),
});

function HideNames() {
  const [, setHidden] = useNamesHidden();
  return <button onClick={() => setHidden(true)}>Hide names</button>;
}

function openChart(...more: Edit[]) {
  const page = (
    <>
      <HideNames />
      <SeatingTab inClass={ART} />
    </>
  );
  return renderScreen(page, { records: [...ROSTER, ...more] });
}

const textsIn = (parent: HTMLElement, role: string) =>
  within(parent)
    .getAllByRole(role)
    .map(({ textContent }) => textContent);
const seated = async () => textsIn(await find('group', 'Room'), 'button');

afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
});

test('a preset seats the class, keys swap two students, and Undo goes back step by step', async () => {
  openChart();
  await press(/^Pairs/);
  await press('Ana, row 1, seat 1');
  await user.keyboard('{ArrowRight}{ArrowRight}{Enter}');
  await findText('Ana and Cy swapped desks.');
  expect(await seated()).toEqual(['Cy', 'Ben', 'Ana', 'Dee']);

  await press('Undo');
  expect(await seated()).toEqual(NAMES);
  await press('Undo');
  await findText('No seating chart yet');
});

test('a shared desk or a missing one hides nobody', async () => {
  const students = NAMES.map((name) => ({ id: demoId(name), name }));
  const claims = [sits('Ana', 'd0'), sits('Ben', 'd0'), sits('Cy', 'gone'), sits('Dee', 'd1')];
  const view = (
    <SeatingView classId={classId} students={students} renderStudent={(it) => it.name} />
  );
  const records = [...ROSTER, TWO_DESKS, ...claims, unenroll(classId, demoId('Ana'))];
  renderScreen(view, { records });
  expect(textsIn(await find('list', 'Desks'), 'listitem')).toEqual(['Ben', 'Dee']);
  expect(textsIn(await find('list', 'Without a desk'), 'listitem')).toEqual(['Ana', 'Cy']);
});

test('a student who left frees her desk, and does not take it back when she returns', async () => {
  const left = unenroll(classId, demoId('Ana'));
  const { editElsewhere, saved } = openChart(TWO_DESKS, sits('Ana', 'd0'), left);
  await press('Dee');
  await user.keyboard('{Enter}');
  editElsewhere(enroll(classId, demoId('Ana')));
  expect(await seated()).toEqual(['Dee', '']);
  expect(saved.map(({ set }) => set)).toContainEqual({ ...about('Ana'), desk: null });
});

test('what cannot be met is said without names, and Hide names keeps the needs shut', async () => {
  openChart(TWO_DESKS);
  await press('Seating Needs');
  await press('Add set');
  await user.type(await field('Students'), 'Ana{Enter}Ben{Enter}');
  await press('Save');
  await press('Fill');
  await click('menuitem', 'By name');
  await findText('There are too few desks: 2 students have none.');
  await findText('Another layout may suit this class better.');

  await press('Seating Needs');
  await findText('Ana sits next to Ben.');
  await press('Cancel');
  await press('Hide names');
  expect(screen.queryByText(/may suit/)).toBeNull();
  await press('Seating Needs');
  await findText(/Turn off Hide names/);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('a saved layout, and next year’s class, have the desks and no students', async () => {
  const { store, saved } = openChart(TWO_DESKS, sits('Ana', 'd0'));
  await press('Room');
  await click('menuitem', 'Save this layout');
  await fill('Name', 'Studio');
  await press('Save');
  await findText('Studio saved');
  const records = selectRecords(store.getState());
  expect(saved.map((edit) => describeEdit(records, edit))).toEqual([
    'Room layout: Studio\nName: Studio\nRoom: 2 desks',
  ]);
  const copy = copyToNextYear(records, records.class[classId] ?? ART, 'Art', NO_CALENDAR);
  expect(copy.map(({ kind }) => kind)).toEqual(['class', 'seatingChart']);
});

test('the picker and the groups skip whom the office or the teacher marked absent', async () => {
  const absent = { date: today(), state: 'absent' } as const;
  const marks = [
    setForStudent('officeMark', { ...about('Ana'), ...absent }),
    setForStudent('attendanceMark', { ...about('Ben'), ...absent, meeting: 0 }),
  ];
  const { saved } = renderScreen(<PickerTab inClass={ART} />, { records: [...ROSTER, ...marks] });
  await press('Pick a Student');
  await press('Pick a Student');
  await findText(/Everyone here has had a turn.*Skipping 2 absent students/);
  const picked = saved.map(({ set }) => set?.studentId);
  expect(picked.sort()).toEqual(['Cy', 'Dee'].map(demoId).sort());

  await press('Make Groups');
  expect(textsIn(await find('list', 'Group 1'), 'listitem')).toEqual(['Cy', 'Dee']);
  expect(scrollIntoView).toHaveBeenCalled();
});

test('until this class takes attendance, it skips whom another class marked absent', async () => {
  const answers = { 'GET /api/attendance/out-today': () => ({ studentIds: [demoId('Dee')] }) };
  const { editElsewhere } = renderScreen(<PickerTab inClass={ART} />, { records: ROSTER, answers });
  await findText('3 of 3 still to have a turn. Skipping 1 absent student.');
  editElsewhere(create('rollCall', { classId, date: today(), meeting: 0 }));
  await findText('4 of 4 still to have a turn.');
});
