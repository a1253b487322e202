// The demo: entering and leaving it, and that it keeps to itself.
import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, openDemo } from './support/steps';
import { test } from './support/test';

const BANNER = 'You are currently in demo mode. No changes will be saved.';
const PAGES: { path: string }[] = JSON.parse(readFileSync('src/app/pages.json', 'utf8'));
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

test('each role can be entered, survives a reload, and is left by Exit Demo', async ({ page }) => {
  const personas = { Teacher: 'Taylor', Administrator: 'Alex', Parent: 'Pat' };
  for (const [role, name] of Object.entries(personas)) {
    await page.goto('/demo');
    await expect(page.getByRole('link', { name: 'Return to Login' })).toBeVisible();
    if (role === 'Teacher') await expectAccessible(page);
    await button(page, `Try as ${role}`).click();
    const guide = page.getByRole('dialog', { name: 'Quick Start Guide' });
    await expect(guide.locator('.MuiStep-root')).toHaveCount(role === 'Parent' ? 3 : 4);

    await page.reload();
    await expect(page.getByRole('heading', { name: `Welcome, ${name} Sample` })).toBeVisible();
    await expect(guide).toBeHidden();
    await button(page, 'Exit Demo').click();
    await expect(page).toHaveURL(/login$/);
  }
});

test('no screen of the demo calls the server or touches a real user’s storage', async ({
  page,
  teacher,
}) => {
  await teacher.addClass('4B', ['Private Pupil']);
  await page.goto('/classroom-management');
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('Private Pupil');
  // A page of the same origin on which the app is not running.
  await page.goto('/favicon.svg');
  const before = await stored(page);

  const apiRequests = await openDemo(page, '/classroom-management');
  const student = await page.getByRole('link', { name: 'Liam Novak' }).getAttribute('href');
  for (const { path } of PAGES) {
    await page.goto(path.replace('/*', '').replace('/students/:id', student ?? ''));
    await expect(page.getByText(BANNER), path).toBeVisible();
    await expect(page.locator('h1'), path).toBeVisible();
    await expect(page.locator('header').first(), path).toContainText('Taylor Sample');
    await expect(page.locator('body'), path).not.toContainText('Private Pupil');
  }
  await page.goto('/favicon.svg');
  expect(apiRequests).toEqual([]);
  expect(await stored(page)).toEqual(before);
});
