// @vitest-environment jsdom
// The administrator's home: the school's concerns, its reviews, and what setup lacks.
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { find, findText, press } from '@/widgets/testing/steps';
import AdminPage from './AdminPage';
import { setupTasksOf, tokenTasksOf } from './schoolTasks';

const TODAY = '2026-09-15';
const READY = {
  summary: {
    students: 450,
    studentsWithGuardian: 450,
    studentsFailing: 1,
    teachersYetToJoin: 0,
    hasCalendar: true,
    hasBellSchedule: true,
    hasPublicAddress: true,
    canSendMail: true,
  },
  figures: { teachers: 3, monthlyRevenueCents: 0 },
  timeZone: 'America/Chicago',
  backups: { files: [{ name: 'a', size: 1, madeAt: '2026-09-14T12:00:00Z' }], freeBytes: 1 },
};

const lacking = (changes: object, today = TODAY) =>
  setupTasksOf({ ...READY, ...changes }, today).map(({ label }) => label);

function open(planRequired: boolean) {
  const review = {
    id: 'p',
    student: { id: 's', name: 'Ana' },
    planType: 'IEP',
    reviewDate: '2026-09-01',
  };
  renderScreen(<AdminPage />, {
    answers: {
      'GET /api/admin/reports/summary': () => READY.summary,
      'GET /api/admin/figures': () => READY.figures,
      'GET /api/admin/reports/reviews': () => ({ today: TODAY, reviews: [review] }),
      'GET /api/subscription': () => ({ planRequired }),
    },
  });
}

test('setup lists only what is lacking', () => {
  expect(lacking({})).toEqual([]);
  expect(lacking({ timeZone: 'UTC' })).toEqual(['Choose the time zone']);
  expect(lacking({ figures: { teachers: 0 } })).toEqual(['Invite teachers']);
  const summary = { ...READY.summary, hasCalendar: false, studentsWithGuardian: 6 };
  expect(lacking({ summary })).toEqual(['Set the school calendar', 'Invite families']);
});

test('a backup is asked for when there is none, the last failed, or it is over a week old', () => {
  expect(lacking({ backups: { files: [] } })).toEqual(['Make a backup']);
  expect(lacking({ backups: { ...READY.backups, error: 'Disk full' } })).toEqual(['Make a backup']);
  expect(lacking({}, '2026-09-24')).toEqual(['Make a backup']);
});

test('a school token is a task in its last two weeks, and a teacher’s own is not', () => {
  const tasks = (scope: string, day: string) => {
    const token = { name: 'Nightly', scopes: [scope], expiresAt: `${day}T12:00:00Z` };
    return tokenTasksOf([{ token, ownerName: 'Olive' }], TODAY).map(({ label }) => label);
  };
  expect(tasks('roster', '2026-09-28')).toEqual(['The API token “Nightly” expires on Sep 28']);
  expect(tasks('roster', '2026-10-01')).toEqual([]);
  expect(tasks('readClasses', '2026-09-28')).toEqual([]);
});

test('reviews are counted, and named only when asked', async () => {
  open(false);
  const failing = await find('link', '1 student is failing a class');
  expect(failing.getAttribute('href')).toBe('/reports?report=attention&term=all&show=failing');
  await findText('1 review is overdue');
  expect(screen.queryByText(/Ana|Monthly revenue/)).toBeNull();
  await press('Show names');
  await find('link', 'Ana');
});

test('revenue shows where plans are required', async () => {
  open(true);
  await find('group', 'Monthly revenue');
});
