// An administrator invites the office from a pasted list, and the office starts work.
import { expect } from '@playwright/test';
import { newEmail, PASSWORD } from './support/Account';
import { screenShown } from './support/screens';
import { button, download, expectAccessible, field, row } from './support/steps';
import { test } from './support/test';

test('the office is invited from a list, and is refused nothing on her own screens', async ({
  page,
  administrator,
  otherComputer,
}) => {
  const email = newEmail();
  await page.goto('/admin/users');
  await button(page, 'Invite from a List').click();
  await field(page, 'Email addresses').fill(
    `Olive Office\t${email}\n${administrator.email}\nNo Address`,
  );
  await field(page, 'Role').selectOption('office');
  await button(page, 'Invite All').click();

  const outcomes = page.getByRole('table', { name: 'Outcomes' });
  await expect(row(outcomes, email)).toContainText('Link to pass on');
  await expect(row(outcomes, administrator.email)).toContainText('Already has an account');
  await expect(row(outcomes, 'No Address')).toContainText('Not an address');
  await expectAccessible(page);
  const file = await download(page, button(page, 'Download CSV'));
  const [link] = /http\S+token=[\w-]+/.exec(file.text) ?? [''];

  const desk = await otherComputer();
  await desk.goto(link);
  await expect(desk.getByText('invites you to join as a member of the office staff')).toBeVisible();
  const refused: string[] = [];
  desk.on('response', (answer) => answer.status() >= 400 && refused.push(answer.url()));
  await field(desk, 'Full name').fill('Olive Office');
  await field(desk, 'Email').fill(email);
  await field(desk, 'Password').fill(PASSWORD);
  await button(desk, 'Create account').click();
  await button(desk.getByRole('dialog', { name: 'Quick Start Guide' }), 'Close').click();
  await expect(desk).toHaveURL(/\/admin\/students$/);

  const bar = desk.getByRole('navigation', { name: 'Main' });
  for (const name of ['Attendance', 'Classes', 'Import', 'Students']) {
    await bar.getByRole('link', { name }).click();
    await expect(desk.getByRole('heading', { level: 1, name })).toBeVisible();
    await screenShown(desk);
  }
  await desk.keyboard.press('Control+k');
  await desk.getByRole('combobox', { name: /^Jump to/ }).fill('zzzz');
  await expect(desk.getByText('Nothing matches.')).toBeVisible();
  expect(refused).toEqual([]);

  await desk.goto('/admin/users');
  await expect(desk).toHaveURL(/\/admin\/students$/);
});
