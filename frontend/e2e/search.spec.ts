// Jumping to a student, class, assignment, lesson, action or page.
import { expect, type Page } from '@playwright/test';
import { teacherActions } from '../src/features/search/actions';
import { switchTo, tourAs } from './support/screens';
import { expectAccessible, expectNoSidewaysScroll, openDemo } from './support/steps';
import { test } from './support/test';

const box = (page: Page) => page.getByRole('combobox', { name: /^Jump to/ });
const opener = (page: Page) => page.getByRole('button', { name: /^Jump to/ });

async function search(page: Page, text: string) {
  await expect(opener(page)).toBeVisible();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(box(page)).toBeFocused();
  await page.keyboard.type(text);
}

test('the keyboard alone reaches a student, a class, a page and a lesson', async ({ page }) => {
  await openDemo(page, '/grade-tracker');
  await search(page, 'garcia maria');
  const options = page.getByRole('listbox').getByRole('option');
  await expect(options).toHaveText([/English 7/, /Science 8/]);
  await page.keyboard.press('ArrowDown');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/students\//);

  await search(page, 'math\n');
  await expect(page.getByRole('heading', { level: 1, name: 'Math 7' })).toBeVisible();
  await search(page, 'trash\n');
  await expect(page).toHaveURL(/settings\/trash$/);
  await search(page, 'zzz\n');
  await expect(page.getByText('Nothing matches')).toBeVisible();
  await page.keyboard.press('Escape');
  await search(page, 'friction\n');
  await expect(page).toHaveURL(/lesson-planner\?lesson=/);
});

test('the top bar fits a phone and a small laptop', async ({ page, teacher }) => {
  await teacher.addClass('4B', ['José']);
  await page.goto('/classroom-management');
  for (const width of [390, 1024]) {
    await page.setViewportSize({ width, height: 800 });
    await opener(page).click();
    await expectNoSidewaysScroll(page);
    await expect(box(page)).toBeFocused();
    if (width === 390) await expectAccessible(page);
    await box(page).fill('jose');
    await page.getByRole('option', { name: /José/ }).click();
    await expect(page).toHaveURL(/\/students\//);
  }
});

test('an administrator finds a member of staff', async ({ page }) => {
  await openDemo(page, '/admin/users', 'administrator');
  const accounts = page.getByRole('region', { name: 'Accounts' });
  const staff = accounts.getByRole('rowheader');
  const email = await accounts
    .getByRole('row', { name: /Teacher/ })
    .getByText(/@/)
    .first()
    .innerText();
  await search(page, email);
  await page.getByRole('option', { name: /Staff$/ }).click();
  await expect(staff).toHaveText([new RegExp(email)]);
});

test('each action that names a form opens it', async ({ page }) => {
  const open = await tourAs(page, 'teacher', switchTo);
  for (const { name, to } of teacherActions([]).filter((action) => action.to.includes('?'))) {
    await open(to);
    // Levels are recorded on the page itself.
    const form = page.getByRole('dialog').or(page.getByText(/^\d+ of \d+ marked/));
    await expect(form.first(), name).toBeVisible();
  }
});
