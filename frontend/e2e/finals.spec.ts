// Report card comments take one step a student, offline too, and meet a co-teacher's finals.
import { expect } from '@playwright/test';
import { Account } from './support/Account';
import { Steps } from './support/Steps';
import { button, expectSaved, field, syncStatus } from './support/steps';
import { test } from './support/test';

const NAMES = ['Ana Cho', 'Ben Ruiz', 'Cy Tran'];

test('a comment is one step a student, offline, beside a co-teacher', async ({
  page,
  context,
  administrator,
  otherComputer,
}) => {
  const { classId } = await administrator.addClass('4B', NAMES);
  const other = await otherComputer();
  const colleague = await Account.register(other.request);
  const seat = `/api/admin/classes/${classId}/teachers/${colleague.id}`;
  await expect(await administrator.call('PUT', seat)).toBeOK();

  await page.goto('/finals');
  await field(page, 'Comment for Ana Cho').click();
  await expectSaved(page);
  await context.setOffline(true);
  const steps = new Steps(page);
  for (const name of NAMES) await steps.type(`Well done, ${name}\n`);
  await expect(button(page, 'Check this class')).toBeFocused();
  expect(steps.count).toBe(NAMES.length);
  await expect(syncStatus(page)).toContainText('Offline');

  await other.goto('/finals');
  await field(other, 'Final grade of Ana Cho').fill('inc');
  await other.keyboard.press('Enter');
  await expectSaved(other);

  await context.setOffline(false);
  for (const each of [page, other]) {
    await expect(field(each, 'Final grade of Ana Cho')).toHaveValue('Incomplete');
    await expect(field(each, 'Comment for Ana Cho')).toHaveValue('Well done, Ana Cho');
    await expect(field(each, 'Comment for Cy Tran')).toHaveValue('Well done, Cy Tran');
  }
});
