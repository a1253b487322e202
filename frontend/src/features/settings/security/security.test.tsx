// @vitest-environment jsdom
// Settings confirms who the user is, and shows a secret once without storing it.
import { screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { failureOf } from '@/api/http';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { SetPasswordDialog } from '../PasswordDialog';
import { SecurityCard } from './SecurityCard';

const WITH_APP = {
  hasPassword: false,
  linkedEmail: null,
  providerRequired: false,
  secondFactor: { enabledAt: '2026-09-01T12:00:00Z', recoveryCodesLeft: 2 },
  secondFactorRequired: false,
  isConfirmed: false,
};

const press = async (text: string) => user.click(await screen.findByText(text));

function refusal(code: string, fields = {}) {
  return failureOf(403, { code: 'forbidden', error: 'Refused.', fields, cause: { code } }, '');
}

test('new codes wait for a confirmation, outlast Escape, and are stored nowhere', async () => {
  let isConfirmed = false;
  const { store } = renderScreen(<SecurityCard user={TESS} />, {
    answers: {
      'GET /api/auth/methods': () => WITH_APP,
      'POST /api/auth/confirm': ({ code }) => {
        if (code !== '123456') throw refusal('wrong_code', { code: 'Not right.' });
        isConfirmed = true;
      },
      'POST /api/auth/second-factor/recovery-codes': () => {
        if (!isConfirmed) throw refusal('confirmation_needed');
        return { recoveryCodes: ['sample-code'] };
      },
    },
  });
  await screen.findByText(/2 recovery codes left\. Make new ones/);
  await press('New Recovery Codes');
  await press('Make New Codes');
  const asking = (await screen.findByLabelText('Code')).closest('form');
  await user.click(within(asking).getByText('Cancel'));
  expect(screen.queryByText('Refused.')).toBeNull();

  await press('Make New Codes');
  await user.type(await screen.findByLabelText('Code'), '12345{Enter}');
  await screen.findByText('Not right.');
  await user.keyboard('6{Enter}');
  await screen.findByText('sample-code');
  await user.keyboard('{Escape}');
  screen.getByText('sample-code');
  const stored = [store.getState(), { ...localStorage }, { ...sessionStorage }];
  expect(JSON.stringify(stored)).not.toContain('sample-code');
});

test('what the school requires has no Turn Off', async () => {
  renderScreen(<SecurityCard user={TESS} />, {
    answers: { 'GET /api/auth/methods': () => ({ ...WITH_APP, secondFactorRequired: true }) },
  });
  await screen.findByText(/Your school requires it/);
  expect(screen.queryByText('Turn Off')).toBeNull();
});

test('a parent is offered two-step verification, and no tokens', async () => {
  renderScreen(<SecurityCard user={{ ...TESS, role: 'parent' }} />, {
    answers: { 'GET /api/auth/methods': () => ({ ...WITH_APP, secondFactor: null }) },
  });
  await screen.findByText('Set Up Two-Step Verification');
  expect(screen.queryByText(/API tokens/)).toBeNull();
});

test('a first password is typed only after she has confirmed', async () => {
  renderScreen(<SetPasswordDialog providerRequired onClose={vi.fn()} />, {
    answers: { 'GET /api/auth/methods': () => WITH_APP, 'POST /api/auth/confirm': () => null },
  });
  const code = await screen.findByLabelText('Code');
  expect(screen.queryByLabelText('New password')).toBeNull();
  await user.type(code, '123456{Enter}');
  await screen.findByLabelText('New password');
  screen.getByText(/will not sign you in while your school requires single sign-on/);
});
