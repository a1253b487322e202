// A backup is downloaded in /admin and restored while a teacher's browser stays open.
import { expect } from '@playwright/test';
import { PASSWORD } from './support/Account';
import { schoolTest as test } from './support/school';
import { button, download, expectAccessible, expectSaved, field, row } from './support/steps';

test('a browser left open across a restore ends up right and keeps its unsent edits', async ({
  page,
  context,
  teacher,
  school,
  otherComputer,
}) => {
  const { classId } = await teacher.addClass('Algebra', ['Ana Before']);
  const office = await otherComputer();
  await school.head.openAt(office, '/admin');
  await button(office, 'Back Up Now').click();
  await expect(office.getByText('Last backup:')).toBeVisible();
  await expect(office.getByText('last read back and checked')).toBeVisible();
  await expectAccessible(office);
  await office.getByRole('button', { name: /Download the backup/ }).click();
  await button(office, 'Download').click();
  await field(office, 'Password').fill(PASSWORD);
  const [backup] = await Promise.all([
    office.waitForEvent('download'),
    button(office, 'Confirm').click(),
  ]);

  await teacher.enroll(classId, await teacher.add('student', { name: 'Ben After' }));
  await page.goto('/classroom-management');
  await expect(row(page, 'Ben After')).toBeVisible();
  await context.setOffline(true);
  await button(page, 'Add Student').first().click();
  await field(page, 'Name').fill('Cy Unsent');
  await page.keyboard.press('Enter');

  await school.runWhileStopped('restore', '--force', await backup.path());
  await context.setOffline(false);
  await expect(page.getByText('Your sign-in has ended')).toBeVisible();
  await teacher.signIn(page);

  await expectSaved(page);
  await expect(page.getByText('The server was restored from a backup')).toBeVisible();
  await expect(row(page, 'Ben After')).toBeHidden();
  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText([/Ana Before/, /Cy Unsent/]);
  expect((await download(page, button(page, 'Download'))).text).toContain('Ben After');
});
