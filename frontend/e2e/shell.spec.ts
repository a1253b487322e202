// The page that the server renders, before the bundle has run.
import { expect } from '@playwright/test';
import { test } from './support/test';

test('the first frame is painted in the stored theme without the bundle', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('theme-storage', '{"theme":"dark"}'));
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('/login');
  await expect(page.getByText('Teacher Toolkit', { exact: true })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(15, 18, 24)');
});

test('assets come precompressed and immutable', async ({ page }) => {
  const [script] = await Promise.all([
    page.waitForResponse('**/assets/index-*.js'),
    page.goto('/login'),
  ]);
  expect(script.headers()).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, max-age=31536000, immutable',
  });
});

test('an unknown address is a 404 with a way back', async ({ page }) => {
  expect((await page.goto('/nowhere'))?.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Back to the home page' })).toBeVisible();
});

test('a large pull comes compressed and whole', async ({ teacher }) => {
  await teacher.addClass(
    '4B',
    Array.from({ length: 120 }, (_, place) => `Pupil ${place}`),
  );
  const answer = await teacher.call('POST', '/api/sync/pull', { cursor: null });
  expect(answer.headers()['content-encoding']).toBe('gzip');
  expect((await answer.json()).records.student).toHaveLength(120);
});
