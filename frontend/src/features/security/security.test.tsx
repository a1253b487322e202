// @vitest-environment jsdom
// A new sign-in rule shows whom it affects, and a refusal leads to its remedy.
import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { RequestError } from '@/api/http';
import { renderScreen } from '@/widgets/testing/renderScreen';
import { click, find, findText, press } from '@/widgets/testing/steps';
import { openDomains, signedOutBy } from './readiness';
import SecurityPage from './SecurityPage';

const PROVIDER = { kind: 'other', issuer: 'https://id.test', clientId: 'app', domains: ['a.test'] };
const STAFF = [
  { id: 'ada', name: 'Ada', email: 'ada@a.test', role: 'administrator', linkedEmail: 'ada@a.test' },
  { id: 'bo', name: 'Bo', email: 'bo@a.test', role: 'teacher', hasSecondFactor: true },
  { id: 'cy', name: 'Cy', email: 'cy@mail.a.test', role: 'office' },
];
const RULES = { provider: PROVIDER, secondFactorRule: 'optional', staff: STAFF };

const refusing = (code) => () => {
  throw new RequestError('Not yet.', 409, { cause: { code } });
};

function open(rules, answers) {
  return renderScreen(<SecurityPage />, {
    answers: {
      'GET /api/admin/sign-in': () => ({ ...RULES, ...rules }),
      'GET /api/admin/tokens': () => [],
      'GET /api/admin/settings': () => ({ school: { registration: 'anyone' } }),
      ...answers,
    },
  });
}

test('requiring single sign-on names who has not linked, and offers her own sign-in', async () => {
  open({}, { 'PATCH /api/admin/sign-in': refusing('own_provider_first') });
  await findText(/every member of a.test, students included/);
  await press('Require for Staff…');
  expect((await find('list', 'Not linked yet')).textContent).toBe('Bo (bo@a.test)');
  expect((await find('list', 'Need a link invitation')).textContent).toBe('Cy (cy@mail.a.test)');
  await press('Require for Staff');
  await find('button', 'Sign in with your school account');
  expect(screen.queryByText(/Staff must now/)).toBeNull();
});

test('a rule that outlived its provider can be turned off', async () => {
  const rules = { provider: null, providerRequired: true };
  const { requests } = open(rules, { 'PATCH /api/admin/sign-in': () => null });
  await findText(/Staff cannot sign in/);
  await press('Stop Requiring');
  await press('Stop Requiring', await find('dialog'));
  await findText(/Staff can use a password again/);
  expect(requests.map(({ body }) => body)).toEqual([{ providerRequired: false }]);
});

test('requiring two-step verification sends her to Settings if she has none', async () => {
  open({}, { 'PATCH /api/admin/sign-in': refusing('own_second_factor_first') });
  await press('Change Rule');
  await click('radio', 'Administrators');
  expect((await find('list', 'Signed out at once')).textContent).toBe('Ada (ada@a.test)');
  await press('Save Rule');
  await find('link', 'Open Settings');
});

test.each([
  ['optional', 'staff', ['ada', 'cy']],
  ['administrators', 'staff', ['cy']],
  ['staff', 'administrators', []],
])('going from %s to %s signs out %j', (secondFactorRule, next, ids) => {
  expect(signedOutBy(next, { staff: STAFF, secondFactorRule }).map(({ id }) => id)).toEqual(ids);
});

test.each([
  ['invitation', ['a.test'], []],
  ['domains', ['a.test', 'b.test'], ['a.test']],
  ['domains', ['b.test'], []],
])('registration by %s with %j leaves %j open', (registration, allowedDomains, domains) => {
  expect(openDomains(PROVIDER, { registration, allowedDomains })).toEqual(domains);
});
