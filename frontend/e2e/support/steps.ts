// Things that tests of many screens do.
import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { accessibilityFaults } from './axe';

/** Call it once for a day that a test names twice, because midnight may come in between. */
export function inDays(count: number) {
  return new Date(Date.now() + count * 86_400_000).toISOString().slice(0, 10);
}

export function button(scope: Page | Locator, name: string) {
  return scope.getByRole('button', { name, exact: true });
}

export function field(scope: Page | Locator, label: string) {
  return scope.getByLabel(label, { exact: true });
}

export function row(scope: Page | Locator, text: string) {
  return scope.getByRole('row').filter({ hasText: text });
}

export function stat(page: Page, label: string) {
  return page.getByRole('group', { name: label });
}

export function syncStatus(page: Page) {
  return page.getByLabel('Sync status');
}

export async function expectSaved(page: Page) {
  await expect(syncStatus(page)).toHaveText('Saved');
}

/** Checks the question, then confirms. */
export async function confirmDeletion(page: Page | Locator, question: string) {
  await expect(page.getByText(question)).toBeVisible();
  await button(page, 'Delete').click();
}

/** One of the page's secondary actions on a phone, where they are in a menu. It opens the menu. */
export async function foldedAction(page: Page, name: string) {
  await button(page, 'More actions').click();
  return button(page, name).or(page.getByRole('link', { name, exact: true }));
}

export async function chooseSignOut(page: Page) {
  await button(page, 'More').click();
  await page.getByRole('menuitem', { name: 'Sign Out' }).click();
}

/** The app then loads another page, which would interrupt a test's own `goto`. This waits for it. */
export async function signOut(page: Page) {
  await Promise.all([page.waitForEvent('load'), chooseSignOut(page)]);
}

/**
 * Closes the app, before a test changes its cookies or its answers behind its back. An open page
 * would react by itself, at a moment that the test cannot know.
 */
export async function leaveApp(page: Page) {
  await page.goto('about:blank');
}

/**
 * Fails every request to the API. Unlike `setOffline`, it spares the scripts that are still
 * loading: when one of those has failed, the app reloads as soon as the server answers.
 */
export async function cutOffServer(page: Page) {
  await page.route('**/api/**', (route) => route.abort());
}

export async function reconnectServer(page: Page) {
  await page.unroute('**/api/**');
  // Not `evaluate`, which fails if the app has already retried by itself and is leaving the page.
  await page.locator('html').dispatchEvent('online');
}

/** Rests the pointer on the notice, so that it outlasts slow steps. Gives its Undo button. */
export async function holdUndo(page: Page) {
  const undo = button(page.locator('[data-notice-bar]'), 'Undo');
  await undo.hover();
  return undo;
}

/** Clicks, and gives the file that is downloaded. */
export async function download(page: Page, trigger: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

/** Clicks, and gives the text that would be on paper. */
export async function printed(page: Page, trigger: Locator) {
  await page.evaluate(() => {
    window.print = () => document.body.setAttribute('data-printed', '');
  });
  await trigger.click();
  await page.locator('body[data-printed]').waitFor();
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: null });
  await page.evaluate(() => document.body.removeAttribute('data-printed'));
  return text;
}

/** Prints report cards from the Print menu. `item` is the menu's name for them. */
export async function printedCards(page: Page, item = 'Report cards') {
  await button(page, 'Print').click();
  await page.getByRole('menuitem', { name: item }).click();
  return printed(page, button(page.getByRole('dialog', { name: 'Print report cards' }), 'Print'));
}

/** For a dialog, or a state of a screen that the tour in accessibility.spec.ts does not see. */
export async function expectAccessible(page: Page) {
  expect(await accessibilityFaults(page)).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const excess = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await expect.poll(excess).toBeLessThanOrEqual(0);
}

/** Gives a list that collects each later request to the API. */
export function watchApi(page: Page) {
  const apiRequests: string[] = [];
  page.on('request', (sent) => sent.url().includes('/api/') && apiRequests.push(sent.url()));
  return apiRequests;
}

/** Opens a page of the demo. The list that it gives collects any request to the API. */
export async function openDemo(page: Page, path: string, role = 'teacher') {
  const apiRequests = watchApi(page);
  await page.addInitScript((chosen) => sessionStorage.setItem('demo-mode', chosen), role);
  await page.goto(path);
  return apiRequests;
}

/** Taps a phone number. The test's browser has no dialer to hand it to, so the link is not followed. */
export async function dial(number: Locator) {
  await number.evaluate((link) =>
    link.addEventListener('click', (event) => event.preventDefault()),
  );
  await number.click();
}
