// @vitest-environment jsdom
// Which screens the office can open, through the whole app on the demo's school.
import { cleanup, render, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { click, find, findText, press } from '@/widgets/testing/steps';
import { App } from './App';
import { startDemo } from './demo/startDemo';
import { createAppRouter, firstScreenLoaded } from './router';
import { SCREENS } from './screens';

vi.setConfig({ testTimeout: 90_000 });
let router: ReturnType<typeof createAppRouter> | undefined;

beforeEach(() => {
  vi.stubGlobal('scrollTo', vi.fn());
});

afterEach(() => {
  cleanup();
  router?.dispose();
  router = undefined;
  sessionStorage.clear();
});

async function open(address: string) {
  sessionStorage.setItem('demo-mode', 'office');
  history.replaceState(null, '', address);
  router = createAppRouter();
  await firstScreenLoaded(router);
  render(<App {...startDemo('office')} router={router} />);
}

const expectAt = (path: string) => waitFor(() => expect(location.pathname).toBe(path));

test('these screens are open to whoever keeps the records', () => {
  const paths = SCREENS.filter(({ audience }) => audience === 'recordKeeper').map(
    ({ path }) => path,
  );
  expect(paths.sort()).toEqual([
    '/admin/attendance',
    '/admin/classes',
    '/admin/import',
    '/admin/report-cards',
    '/admin/students',
    '/admin/students/:id',
    '/admin/students/:id/transcript',
  ]);
});

test.each(['/dashboard', '/admin/users', '/settings/trash'])(
  '%s leads to the directory',
  async (address) => {
    await open(address);
    await expectAt('/admin/students');
  },
);

test('her Quick Start Guide opens over the directory, and shuts when a step leads there', async () => {
  await open('/dashboard?guide=1');
  const guide = await find('dialog', 'Quick Start Guide');
  await click('link', 'Open Students', guide);
  await waitFor(() => expect(guide.isConnected).toBe(false));
  expect(location.pathname + location.search).toBe('/admin/students');
});

test('she has nobody else’s messages', async () => {
  await open('/messages');
  await findText('Nobody to write to yet');
});

test('deleting her account is said to leave the school’s records', async () => {
  await open('/settings?dialog=privacy');
  await press('Delete my account');
  await findText(/contacts and classes that you entered stay with the school/);
});
