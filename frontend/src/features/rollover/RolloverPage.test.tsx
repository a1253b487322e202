// @vitest-environment jsdom
// What the rollover's page says first, and what it refuses to do.
import { screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { NO_CALENDAR } from '@/domain/schedule/calendar';
import { today } from '@/lib/dates';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { find, findText, press } from '@/widgets/testing/steps';
import RolloverPage from './RolloverPage';

beforeEach(() => void vi.stubGlobal('scrollTo', vi.fn()));
afterEach(() => vi.unstubAllGlobals());

function open(standing, preview?, more = {}) {
  const answers = {
    'GET /api/admin/calendar': () => NO_CALENDAR,
    'GET /api/admin/rollover': () => ({ standing, undoneCalendar: null }),
    'GET /api/admin/report-cards/terms': () => [],
    'POST /api/admin/rollover/preview': preview,
    ...more,
  };
  return renderScreen(<RolloverPage />, { answers });
}

test('once the new year has grades, it says why there is no Undo', async () => {
  open({ at: new Date().toISOString(), startsOn: today(), gradedClass: 'Art' });
  await findText(/can no longer be undone, because the new year has grades or attendance, in Art/);
  expect(screen.queryByRole('button', { name: /Undo/ })).toBeNull();
});

test('it says that the last term has no report cards', async () => {
  const term = { name: 'Spring' };
  const terms = [{ id: 'last', term, isOfThisYear: true, isLast: true, issued: 0 }];
  open(null, undefined, { 'GET /api/admin/report-cards/terms': () => terms });
  await findText(/No report cards have been issued for Spring/);
  const link = screen.getByRole('link', { name: 'Report Cards' });
  expect(link.getAttribute('href')).toBe('/admin/report-cards?term=last');
});

test('a plan that has changed since its preview is shown again, and not carried out', async () => {
  let count = 3;
  const { requests } = open(null, () => ({
    isDoneAlready: false,
    lastGradeLevel: '5',
    classes: [],
    students: [{ gradeLevel: '5', fate: 'graduates', count }],
    graduates: [],
    grades: { count: 0, examples: [] },
  }));
  await press('Preview');
  await findText('3 graduate');
  count = 4;
  await press('Start the New Year');
  await press('Start the New Year', await find('dialog'));
  await findText(/Nothing was done/);
  await findText('4 graduate');
  expect(requests.filter(({ route }) => !route.endsWith('/preview'))).toEqual([]);
});

test('the preview names the graduates', async () => {
  open(null, () => ({
    isDoneAlready: false,
    lastGradeLevel: '5',
    classes: [],
    students: [{ gradeLevel: '5', fate: 'graduates', count: 2 }],
    graduates: [
      { name: 'Al', sisId: '41' },
      { name: 'Bo', sisId: null },
    ],
    grades: { count: 0, examples: [] },
  }));
  await press('Preview');
  await press('Show who graduates');
  const lines = [...(await findText('Bo')).parentElement.children];
  expect(lines.map((line) => line.textContent)).toEqual(['Al (ID 41)', 'Bo']);
});

test('Undo says, before and after, that the school’s new classes are archived', async () => {
  const standing = { at: new Date().toISOString(), startsOn: today(), gradedClass: null };
  open(standing, undefined, { 'POST /api/admin/rollover/undo': () => ({ kept: 0 }) });
  await press('Undo the Rollover');
  await findText(/made for the new year are archived until you run the rollover again/);
  await press('Undo the Rollover', await find('dialog'));
  await findText('The rollover was undone');
  await findText(/are archived, and open again when you run the rollover again/);
});
