// @vitest-environment jsdom
// Setup starts closed, an address can be confirmed while signed in, and the gate's steps chain.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import LoginPage from './LoginPage';
import { firstValues, setupRequest } from './setupForm';
import SetupPage from './SetupPage';
import VerifyEmailPage from './VerifyEmailPage';

const EARLIER = [
  {
    id: 'eve',
    name: 'Eve',
    email: 'eve@else.test',
    role: 'teacher',
    createdAt: '2026-09-02T12:00:00Z',
  },
];
const address = '/?token=secret';

/** Gives a list that collects the bodies that are sent. */
function serverAnswers(...answers) {
  const sent = [];
  vi.stubGlobal('fetch', (_url, request) => {
    sent.push(JSON.parse(request.body));
    const [status, body] = answers.shift();
    return Promise.resolve(Response.json(body, { status }));
  });
  return sent;
}

const refusal = (cause) => ({ code: 'forbidden', error: cause.code, fields: {}, cause });

async function fill(label, text) {
  await user.click(await screen.findByLabelText(label));
  await user.paste(text);
}

afterEach(() => vi.unstubAllGlobals());

test('a school is by invitation and keeps nobody, and a service is open and keeps all', () => {
  const request = (changed) => setupRequest('t', { ...firstValues(EARLIER), ...changed }, EARLIER);
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  expect(request({})).toMatchObject({
    school: { registration: 'invitation' },
    keptAccounts: [],
    timeZone,
  });
  expect(request({ admitsByDomain: true }).school.registration).toBe('domains');
  expect(request({ purpose: 'service' })).toMatchObject({
    school: { registration: 'anyone' },
    keptAccounts: null,
  });
  expect(request({ purpose: 'service', kept: { service: [] } }).keptAccounts).toEqual([]);
});

test('a spent link says so before anything is typed', async () => {
  serverAnswers([403, { code: 'forbidden', error: 'Already used.' }]);
  renderScreen(<SetupPage />, { address });
  await screen.findByText('This setup link does not work');
});

test('her own account is not offered, and a refused zone is explained at its field', async () => {
  serverAnswers(
    [200, EARLIER],
    [422, { code: 'invalid', error: 'No.', fields: { timeZone: 'No.' } }],
  );
  renderScreen(<SetupPage />, { address });
  expect((await screen.findByLabelText(/^Eve/)).checked).toBe(false);
  await fill('School name', 'Hill');
  await fill('Full name', 'Eve');
  await fill('Email', 'Eve@else.test');
  await fill('Password', 'correct horse battery');
  expect(screen.queryByLabelText(/^Eve/)).toBeNull();

  await user.keyboard('{Enter}');
  await screen.findByText(/The server does not know this zone/);
  expect(document.activeElement).toBe(screen.getByLabelText('Time zone'));
});

test('a signed-in user confirms her new address', async () => {
  serverAnswers([200, { user: { ...TESS, email: 'new@school.test' } }]);
  renderScreen(<VerifyEmailPage />, { address });
  expect(screen.queryByLabelText('Password')).toBeNull();
  await user.click(screen.getByRole('button', { name: 'Confirm' }));
  await screen.findByText('Confirmed. You sign in as new@school.test.');
});

test('one step follows another, and a spent ticket starts again', async () => {
  const linking = refusal({ code: 'password_to_link', ticket: 'one', email: TESS.email });
  document.cookie = `toolkit_refusal=${encodeURIComponent(JSON.stringify(linking))}`;
  const sent = serverAnswers(
    [403, refusal({ code: 'code_needed', ticket: 'two' })],
    [422, refusal({ code: 'wrong_code' })],
    [403, refusal({ code: 'ticket_spent' })],
  );
  renderScreen(<LoginPage />, { address: '/login' });
  await fill('Teacher Toolkit password', 'secret');
  await user.keyboard('{Enter}');
  await screen.findByLabelText('Code');
  await user.keyboard('123456{Enter}');
  await screen.findByText('wrong_code');
  await user.click(screen.getByRole('button', { name: 'Use a recovery code instead' }));
  await user.keyboard('abcd{Enter}');
  await user.click(await screen.findByRole('button', { name: 'Start again' }));

  screen.getByLabelText('Email');
  expect(document.cookie).toBe('');
  expect(sent).toEqual([
    { ticket: 'one', password: 'secret' },
    { ticket: 'two', code: '123456' },
    { ticket: 'two', code: 'abcd' },
  ]);
});
