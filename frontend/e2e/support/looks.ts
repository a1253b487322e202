// The two themes in each of the five colours.
import type { Page } from '@playwright/test';
import { PRIMARY_COLORS } from '../../src/ui/theme/appearance';

export const LOOKS = PRIMARY_COLORS.flatMap((primaryColor) =>
  ['light', 'dark'].map((theme) => ({ theme, primaryColor, fontSize: 'medium' })),
);

/** As if it were chosen in another tab, so that whatever is open stays open. */
export async function wear(page: Page, look: (typeof LOOKS)[number]) {
  await page.evaluate((chosen) => {
    localStorage.setItem('theme-storage', JSON.stringify(chosen));
    dispatchEvent(new StorageEvent('storage', { key: 'theme-storage' }));
  }, look);
  await page.locator(`html[data-theme=${look.theme}]`).waitFor();
}
