// WCAG 2.1 AA on every screen. `scripts/accessibility` goes on into each dialog, in every look.
import { expect } from '@playwright/test';
import { LAPTOP, ZOOMED } from './support/browser';
import { LOOKS, wear } from './support/looks';
import { SCREENS, tourAs } from './support/screens';
import { button, expectAccessible, expectNoSidewaysScroll, field } from './support/steps';
import { test } from './support/test';

for (const [role, addresses] of Object.entries(SCREENS)) {
  test(`each screen of a ${role} passes axe and reflows`, async ({ page }) => {
    test.slow();
    const open = await tourAs(page, role);
    for (const [place, address] of addresses.entries()) {
      await test.step(address, async () => {
        await page.setViewportSize(LAPTOP);
        await open(address);
        await wear(page, LOOKS[place % LOOKS.length]);
        await expectAccessible(page);
        await page.setViewportSize(ZOOMED);
        await expect(() => expectNoSidewaysScroll(page)).toPass({ timeout: 10_000 });
      });
    }
  });
}

test('a new screen starts at its heading, and a tab keeps the focus', async ({ page }) => {
  const open = await tourAs(page, 'teacher');
  await open('/dashboard');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeFocused();

  await button(page, 'More').press('Enter');
  await page.getByRole('menuitem', { name: 'Settings' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Settings' })).toBeFocused();

  await open('/lesson-planner/week');
  await page.getByRole('tab', { name: 'Month' }).press('Enter');
  await expect(page).toHaveURL(/month/);
  await expect(page.getByRole('tab', { name: 'Month' })).toBeFocused();

  await open('/grade-tracker');
  await button(page, 'Add Assignment').press('Enter');
  await expect(field(page, 'Title')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Add Assignment')).toBeFocused();
});
