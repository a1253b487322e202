// Inviting guardians, taking up an invitation, and revoking one.
import { expect } from '@playwright/test';
import { Account, newEmail, PASSWORD } from './support/Account';
import { button, expectAccessible, field, printed } from './support/steps';
import { test } from './support/test';

test('a slip admits a guardian, whom the teacher hears of and revokes', async ({
  page,
  teacher,
  otherComputer,
}) => {
  await teacher.addClass('Algebra', ['Ana Ruiz', 'Ben Cole']);
  await page.goto('/families');
  await button(page, 'Invite all families').click();
  await expect(button(page, 'Make invitations')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Make invitations').click();
  const paper = await printed(page, button(page, 'Print 4 slips'));
  expect(paper).toMatch(/Algebra\s+For a parent or guardian of Ana Ruiz/);
  const code = /^\w{5}-\w{5}$/m.exec(paper)?.[0] ?? '';

  const home = await otherComputer();
  await home.goto('/invitation');
  await field(home, 'Link or code').fill(code.toLowerCase().replace('-', ' '));
  await button(home, 'Continue').click();
  await expect(home.getByRole('heading', { name: 'Follow Ana’s progress' })).toBeVisible();
  await expect(home.locator('body')).not.toContainText('Ruiz');
  await field(home, 'Full name').fill('Pat Ruiz');
  await field(home, 'Email').fill(newEmail());
  await field(home, 'Password').fill(PASSWORD);
  await button(home, 'Create account').click();
  await expect(home).toHaveURL('/children');
  await home.goto(`/invitation?token=${code}`);
  await expect(home.getByText('was already used')).toBeVisible();

  await page.reload();
  await expect(page.getByText('Pat Ruiz used your invitation')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('group', { name: 'Ben Cole' })).toBeHidden();
  await button(page, 'Cancel: Slip or link').click();
  await button(page, 'Cancel invitation').click();
  await button(page, 'Revoke: Pat Ruiz').click();
  await button(page, 'Revoke').click();
  await expect(page.getByText('Nobody invited yet')).toBeVisible();
});

test('someone with an account signs in, comes back and accepts', async ({ page, request }) => {
  const colleague = await Account.register(request);
  const teacher = await Account.register(request);
  const [studentId] = (await teacher.addClass('Art', ['Ana Ruiz'])).studentIds;
  const body = { invitations: [{ studentId }] };
  const [{ link }] = await (await teacher.call('POST', '/api/guardians/invitations', body)).json();

  await page.goto(link.url);
  await page.getByRole('link', { name: 'Sign in to accept' }).click();
  await expect(page).toHaveURL(/login/);
  await colleague.signIn(page);
  await expect(page.getByText(`(${colleague.email})`)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Accept invitation').click();
  await expect(page).toHaveURL('/children');
});
