// @vitest-environment jsdom
// The grid shows who was absent on a due date, and asks before it marks them missing.
import { screen } from '@testing-library/react';
import { afterEach, expect, test, vi } from 'vitest';
import { create, setForStudent, type Edit } from '@/domain/records/edits';
import { useLive } from '@/sync/hooks';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, field, find, press, select } from '@/widgets/testing/steps';
import { ART, quizClass } from '../testing/quizClass';
import { useOpenDialogs } from '../useOpenDialogs';
import { GridTab } from './GridTab';

Element.prototype.scrollIntoView = () => null;
const NOW = new Date('2020-09-14T12:00');
vi.useFakeTimers({ now: NOW, toFake: ['Date'] });
afterEach(() => {
  localStorage.clear();
  vi.setSystemTime(NOW);
});

const MEETING = { classId: ART, date: '2020-09-11', meeting: 0 };
const absent = (studentId: string, excused: boolean) =>
  setForStudent('attendanceMark', { ...MEETING, studentId, state: 'absent', excused });
const TWO_OUT = [absent('Ana', true), absent('Ben', false)];

function Grid() {
  const [inClass] = useLive('class');
  return <GridTab inClass={inClass} dialogs={useOpenDialogs()} toolbar={document.body} />;
}

function open(marks: Edit[]) {
  const records = [...quizClass(), create('rollCall', MEETING), ...marks];
  const { saved, editElsewhere } = renderScreen(<Grid />, { records });
  const changes = () => saved.map(({ set }) => [set?.studentId, set?.mark ?? set?.dueDate ?? null]);
  return { changes, editElsewhere };
}

async function markTheRest() {
  await click('columnheader', /Quiz/);
  await click('menuitem', 'Mark the rest missing');
}

const missing = (...names: string[]) => names.map((name) => [name, 'missing']);

test('a cell names the absence, follows a correction, and hides it on a projector', async () => {
  const { editElsewhere } = open(TWO_OUT);
  await find('gridcell', 'Absent on the due date');
  editElsewhere(absent('Ben', true));
  expect(screen.getAllByRole('gridcell', { name: 'Excused absence on the due date' })).toHaveLength(
    2,
  );
  await click('switch', 'Hide names');
  expect(screen.queryByRole('gridcell', { name: /due date/ })).toBeNull();
});

test('with nobody absent, marking the rest is one step', async () => {
  const { changes } = open([]);
  await markTheRest();
  expect(changes()).toEqual(missing('Ana', 'Ben', 'Cy', 'Di', 'Ed'));
});

test('the absent are left blank unless she says otherwise', async () => {
  const { changes } = open(TWO_OUT);
  await markTheRest();
  expect((await field('Ana (excused absence)')).value).toBe('blank');
  expect(changes()).toEqual([]);
  await press('Save');
  expect(changes()).toEqual(missing('Cy', 'Di', 'Ed'));
});

test('one can be marked and another given make-up days, with one Undo', async () => {
  const { changes } = open(TWO_OUT);
  await markTheRest();
  await select('Ana (excused absence)', 'Give make-up days: due Mon, Sep 14');
  await select('Ben (absent)', 'Mark missing too');
  await press('Save');
  expect(changes()).toEqual([...missing('Cy', 'Di', 'Ed', 'Ben'), ['Ana', '2020-09-14']]);
  await press('Undo');
  expect(changes().slice(5)).toEqual(['Cy', 'Di', 'Ed', 'Ben', 'Ana'].map((name) => [name, null]));
});

test('a make-up date that has passed says so', async () => {
  vi.setSystemTime('2020-09-16T12:00');
  open(TWO_OUT);
  await markTheRest();
  await find('option', 'Give make-up days: due Mon, Sep 14 (already past)');
});

test('on a projector the question names nobody', async () => {
  open(TWO_OUT);
  await click('switch', 'Hide names');
  await markTheRest();
  await field('2 absent students');
  expect((await find('dialog')).textContent).not.toMatch(/Ana|Student \d/);
});
