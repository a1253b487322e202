// A second factor that the school requires.
import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { Account, PASSWORD } from './support/Account';
import { schoolTest as test } from './support/school';
import { button, expectAccessible, field } from './support/steps';

/** Each code works once, so a second one in the same half minute has to be the next. */
function codeOf(secret: string, when = 'now') {
  return execFileSync('oathtool', ['--totp', '-b', '-N', when, secret], {
    encoding: 'utf8',
  }).trim();
}

test('it is set up at sign-in, and a password reset still asks for it', async ({
  page,
  request,
  school,
}) => {
  const teacher = await Account.register(request);
  const made = await school.head.call('POST', `/api/admin/users/${teacher.id}/reset-link`);
  const resetLink = (await made.json()).link.url;
  await school.sql("UPDATE installation SET second_factor_rule = 'staff'");

  await page.goto('/settings');
  await field(page, 'Email').fill(teacher.email);
  await field(page, 'Password').fill(PASSWORD);
  const offered = page.waitForResponse('**/sign-in/offer');
  await page.keyboard.press('Enter');
  const { secret } = await (await offered).json();
  await field(page, 'Code').fill(codeOf(secret));
  await page.keyboard.press('Enter');

  await expect(button(page, 'I have saved them')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Lessons' }).click();
  await expect(page.getByText('Save these codes first')).toBeVisible();
  await button(page, 'I have saved them').click();
  await expect(page).toHaveURL('/settings');

  // The reset ends the sign-in that this very page has.
  await page.goto(resetLink);
  await field(page, 'New password').fill('another long password');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your new password is set.')).toBeVisible();
  await expect(field(page, 'Code')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type(codeOf(secret, '30 seconds'));
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/dashboard');
});
