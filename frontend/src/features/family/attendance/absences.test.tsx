// @vitest-environment jsdom
// A parent sees today's absence at once, and reports it once however often she has to try.
import { fireEvent, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RequestError } from '@/api/http';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { ChildDetails } from '../ChildDetails';
import FamilyOverview from '../FamilyOverview';

const ids = vi.hoisted(() => ({ made: 0 }));
vi.mock('@/lib/ids', () => ({ newId: () => `id${++ids.made}` }));

const TODAY = '2026-10-12';
const PUT = 'PUT /api/family/absence-reports/id1';
const ABSENT = { date: TODAY, state: 'absent', excused: false, meetings: [] };
const WAITING = {
  id: 'flu',
  firstDay: TODAY,
  lastDay: TODAY,
  reason: 'Sick',
  status: 'waiting',
  sentAt: `${TODAY}T12:00:00Z`,
};

beforeEach(() => {
  ids.made = 0;
  localStorage.clear();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${TODAY}T10:00`) });
});
afterEach(() => vi.useRealTimers());

function childWith(changes = {}, name = 'Ana') {
  const attendance = {
    period: { from: '2026-09-01', to: TODAY },
    coversAllClasses: true,
    totals: { recorded: 20, absent: 2, excused: 1, tardy: 0, rate: 90, chronic: true },
    classes: [],
    days: [ABSENT],
    coming: [],
    missed: [],
    canReport: true,
    reports: [],
    ...changes,
  };
  return { id: name, name, documents: [], classes: [], skills: [], attendance };
}

function open(family, answers = {}) {
  return renderScreen(<FamilyOverview />, {
    answers: { 'GET /api/family/children': () => family, ...answers },
  });
}

async function reportSick() {
  await user.click(await screen.findByRole('button', { name: 'Report this absence for Ana' }));
  await user.click(await screen.findByLabelText('Sick'));
  await send();
}

const send = () => user.click(screen.getByRole('button', { name: 'Send to the office' }));
const failing = (error) => () => Promise.reject(error);

test('a late arrival is reported with its time, and needs one', async () => {
  const { requests } = open([childWith()], { [PUT]: () => null });
  await user.click(await screen.findByRole('button', { name: /^Report this absence for/ }));
  await user.click(await screen.findByRole('radio', { name: 'Sick' }));
  await user.click(screen.getByRole('checkbox', { name: 'Only part of the day' }));
  await send();
  await screen.findByText('Give one time, or two different times');
  fireEvent.change(screen.getByLabelText('Arrives at'), { target: { value: '10:30' } });
  await send();
  await screen.findByText(/has your report for Mon, Oct 12 \(Late arrival at 10:30/);
  expect(requests[0].body).toMatchObject({ lastDay: TODAY, arrivedAt: '10:30', leftAt: null });
});

test('a report that fails keeps the form, and its retry has the same id', async () => {
  const network = { isUp: true };
  const offline = new RequestError('No connection.');
  const family = [childWith({ days: [] }, 'Ben'), childWith()];
  const { requests } = open(family, {
    'GET /api/family/children': () => (network.isUp ? family : Promise.reject(offline)),
    [PUT]: () => (network.isUp ? null : Promise.reject(offline)),
  });
  await screen.findByText('Ana is marked absent today');
  expect(screen.queryByText(/Ben is marked/)).toBeNull();
  network.isUp = false;
  await reportSick();
  await within(screen.getByRole('dialog')).findByText('No connection.');
  expect(screen.queryByText(/The office has your report/)).toBeNull();

  network.isUp = true;
  await send();
  await screen.findByText('The office has your report for Mon, Oct 12');
  const body = { studentId: 'Ana', firstDay: TODAY, lastDay: TODAY, reason: 'Sick' };
  expect(requests).toEqual([
    { route: PUT, body },
    { route: PUT, body },
  ]);
});

test('a refused day is said beside its field', async () => {
  const fields = { firstDay: 'Your child has no school then.' };
  open([childWith()], { [PUT]: failing(new RequestError('Check it.', 422, { fields })) });
  await reportSick();
  await screen.findByText(fields.firstDay);
  expect(screen.getByLabelText('First day').getAttribute('aria-invalid')).toBe('true');
});

test('she is told when an earlier try arrived with other words', async () => {
  open([childWith()], {
    [PUT]: failing(new RequestError('In use.', 409, { cause: { code: 'id_in_use' } })),
  });
  await reportSick();
  expect(await screen.findByText(/Your first try did reach the office/)).toBeTruthy();
});

test('a waiting report is not asked for again, and can be taken back', async () => {
  const route = 'DELETE /api/family/absence-reports/flu';
  const { requests } = open([childWith({ reports: [WAITING] })], { [route]: () => null });
  await screen.findByText(/The office has your report, and has yet to answer/);
  expect(screen.queryByText('Report this absence')).toBeNull();
  await user.click(screen.getByRole('button', { name: /Take back the report/ }));
  await user.click(await screen.findByRole('button', { name: 'Take back' }));
  await screen.findByText('Report taken back');
  expect(requests.map((it) => it.route)).toEqual([route]);
});

test('a child without an office has a message to the teacher in place of the report', async () => {
  open([childWith({ canReport: false })]);
  await screen.findByRole('link', { name: 'Message a teacher about Ana' });
  expect(screen.queryByRole('button', { name: /Report/ })).toBeNull();
});

test('the preview has the figures, says what they cover, and cannot report', async () => {
  renderScreen(<ChildDetails isPreview child={childWith({ coversAllClasses: false })} />);
  screen.getByText('Only the classes that you follow, since Sep 1, 2026');
  screen.getByText('Absent 2 of 20 days (1 excused)');
  screen.getByText(/has missed at least one day in ten/);
  await user.click(screen.getByText('Show marked days'));
  screen.getByText('Mon, Oct 12 · Absent');
  expect(screen.queryByRole('button', { name: /Report/ })).toBeNull();
});
