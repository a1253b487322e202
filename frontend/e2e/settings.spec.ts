// Settings and the trash.
import { expect } from '@playwright/test';
import { newEmail, PASSWORD } from './support/Account';
import {
  button,
  confirmDeletion,
  download,
  expectAccessible,
  expectSaved,
  field,
  row,
} from './support/steps';
import { test } from './support/test';

test('the account is edited, and a new email needs the password', async ({ page, teacher }) => {
  await page.goto('/settings');
  await expect(field(page, 'Email')).toHaveValue(teacher.email);
  const email = newEmail();
  await field(page, 'Name').fill('New Name');
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill('not my password');
  await button(page, 'Save Changes').click();
  await expect(field(page, 'Password')).toHaveAccessibleDescription('This is not your password.');

  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Changes saved successfully!')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('banner')).toContainText('New Name');
  await expect(field(page, 'Email')).toHaveValue(email);
});

test('appearance follows her to a device, which she then signs out', async ({
  page,
  teacher,
  otherComputer,
}) => {
  await page.goto('/settings');
  await button(page, 'Dark').click();
  await button(page, 'Large').click();
  const stored = async () => (await (await teacher.call('GET', '/api/auth/me')).json()).appearance;
  await expect.poll(stored).toMatchObject({ theme: 'dark', fontSize: 'large' });

  const other = await otherComputer();
  await teacher.signIn(other);
  await expect(other.locator('html')).toHaveAttribute('data-theme', 'dark');

  await button(page, 'Privacy').click();
  const devices = page.getByRole('list', { name: 'Signed-in devices' }).getByRole('listitem');
  await expect(devices).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Sign out Chrome on Linux').or(button(page, 'Sign out Chrome on Mac')).click();
  await expect(devices).toHaveCount(1);
  await expect(other).toHaveURL(/login/);
});

test('she changes her password, takes her data and deletes the account', async ({
  page,
  teacher,
}) => {
  await teacher.addClass('4B', ['Private Pupil']);
  await page.goto('/settings?dialog=password');
  await field(page, 'Current password').fill(PASSWORD);
  await field(page, 'New password').fill('a longer phrase');
  await field(page, 'New password again').fill('a longer phrase');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Password changed.')).toBeVisible();

  await button(page, 'Privacy').click();
  expect((await download(page, button(page, 'Download my data'))).text).toContain('Private Pupil');
  expect((await download(page, button(page, 'Export everything as a zip'))).text).toMatch(
    /^PK.*everything\.json/s,
  );
  await button(page, 'Delete my account').click();
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Delete for good').click();
  await expect(page.getByText('This is not your password.')).toBeVisible();
  // The tab hears that its sign-in has ended before it gets the answer, as on a slow network.
  await page.route('**/api/auth/delete-account', async (route) => {
    const refused = page.waitForResponse((answer) => answer.status() === 401);
    const response = await route.fetch();
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await refused;
    await route.fulfill({ response });
  });
  await field(page, 'Password').fill('a longer phrase');
  await button(page, 'Delete for good').click();

  await expect(page.getByText('Your account has been deleted')).toBeVisible();
  await expect(page).toHaveURL(/\/login/);
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain(teacher.id);
  const data = { email: teacher.email, password: 'a longer phrase' };
  expect((await page.request.post('/api/auth/login', { data })).status()).toBe(401);
});

test('a token is made, used and revoked', async ({ page, teacher, request }) => {
  await teacher.addClass('4B', ['Ana Pupil']);
  await page.goto('/settings');
  await button(page, 'Show API tokens').click();
  await button(page, 'New Token').click();
  await field(page, 'Name').last().fill('Nightly copy');
  await page.getByLabel('Read own classes').check();
  await button(page, 'Make Token').click();
  await field(page, 'Password').fill(PASSWORD);
  await button(page, 'Confirm').click();
  const secret = await page.getByText(/^ttk_/).innerText();
  await button(page, 'I have copied it').click();
  await expect(row(page, 'Nightly copy')).toContainText('Never');

  const headers = { Authorization: `Bearer ${secret}` };
  const pull = () => request.post('/api/sync/pull', { headers, data: {} });
  expect(await (await pull()).text()).toContain('Ana Pupil');
  await page.reload();
  await expect(row(page, 'Nightly copy')).toContainText(/\d:\d\d [AP]M/);

  await button(page, 'Revoke Nightly copy').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(page.getByText('You have no tokens.')).toBeVisible();
  expect((await pull()).status()).toBe(401);
});

test('the trash restores a class with its students, and can be emptied', async ({
  page,
  teacher,
}) => {
  await teacher.addClass('Art', ['Ana']);
  await teacher.addClass('Band', ['Ben']);
  await page.goto('/classroom-management');
  for (const name of ['Art', 'Band']) {
    await button(page, `Delete class ${name}`).click();
    await confirmDeletion(page, `delete the class "${name}"`);
  }
  await expectSaved(page);

  await page.goto('/settings/trash');
  await expect(page.getByText('Class, with 1 student')).toHaveCount(2);
  await button(page, 'Restore Art').click();
  await button(page, 'Empty Trash').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('The trash is empty')).toBeVisible();
  await page.goto('/classroom-management');
  await expect(page.getByRole('rowheader')).toHaveText(['Ana']);
});
