// Signing in through the school's identity provider.
import { expect, type Page } from '@playwright/test';
import { Account } from './support/Account';
import { enterScore, expectCurrentGrade } from './support/grades';
import { providerTest as test, signInAtProvider } from './support/provider';
import {
  button,
  cutOffServer,
  expectSaved,
  field,
  reconnectServer,
  signOut,
  syncStatus,
} from './support/steps';

const TESS = 'tess@school.test';

const providerButton = (page: Page) => button(page, 'Sign in with your school account');

async function signInAs(page: Page, email: string) {
  await providerButton(page).click();
  await signInAtProvider(page, email);
}

test.describe(() => {
  // A worker that let the browser ask twice would spend the provider's answer.
  test.use({ serviceWorkers: 'allow' });

  test('an invited teacher gets her account, and outsiders are told why not', async ({
    page,
    school,
    provider,
  }) => {
    provider.add(TESS, 'Tess Hale');
    provider.add('eve@else.test', 'Eve Else');
    provider.add('una@school.test', 'Una Unverified', { isVerified: false });
    const invitee = { email: 'tess@home.test', role: 'teacher' };
    const invited = await school.head.call('POST', '/api/admin/staff-invitations', invitee);

    await page.goto((await invited.json()).link.url);
    await signInAs(page, 'eve@else.test');
    await expect(page.getByRole('alert')).toContainText('Use your account at school.test');
    // The provider still has Eve signed in, and must ask again.
    await signInAs(page, 'una@school.test');
    await expect(page.getByRole('alert')).toContainText('has not verified');

    await page.getByRole('link', { name: 'Back to your invitation' }).click();
    await expect(page.getByRole('heading', { name: /^Join/ })).toBeVisible();
    await signInAs(page, TESS);
    await expect(page).toHaveURL('/dashboard');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });

    await signOut(page);
    await page.goto('/settings');
    await signInAs(page, TESS);
    await expect(page).toHaveURL('/settings');
    await expect(field(page, 'Email')).toHaveValue(TESS);
  });
});

test('a grade typed offline waits out the night and a suspension', async ({
  page,
  context,
  school,
  provider,
}) => {
  const tess = provider.add(TESS, 'Tess Hale');
  const teacher = await Account.register(context.request, { email: TESS });
  const { classId } = await teacher.addClass('4B', ['Ana']);
  await teacher.addAssignment(classId, 'Quiz');
  await school.sql('UPDATE users SET verified_email = email');
  await school.sql('UPDATE installation SET provider_required = true');
  await context.clearCookies();
  await page.goto('/grade-tracker');
  await expect(providerButton(page)).toBeFocused();
  await signInAs(page, TESS);
  await expectCurrentGrade(page, 'Ana', 'N/A');

  await cutOffServer(page);
  await enterScore(page, 'Ana', '91');
  await expect(syncStatus(page)).toContainText('1 edit waiting');
  await school.sql("UPDATE sessions SET vouched_at = now() - interval '25 hours'");
  tess.isSuspended = true;
  await reconnectServer(page);
  await expect(page.getByText('Your sign-in has ended')).toBeVisible();
  await providerButton(page).click();
  await expect(page.getByRole('alert')).toContainText('did not let you in');
  expect(await school.sql('SELECT 1 FROM grades')).toEqual([]);

  tess.isSuspended = false;
  await signInAs(page, TESS);
  await expectCurrentGrade(page, 'Ana', '91% A');
  await expectSaved(page);
  expect(await school.sql('SELECT 1 FROM grades')).toHaveLength(1);
});
