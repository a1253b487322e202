// The two themes in each of the five colours.
import type { Page } from '@playwright/test';
import { PRIMARY_COLORS } from '../../src/ui/theme/appearance';

export const LOOK_KEY = 'theme-storage';
export const LOOKS = PRIMARY_COLORS.flatMap((primaryColor) =>
  ['light', 'dark'].map((theme) => ({ theme, primaryColor, fontSize: 'medium' })),
);

/** As if it were chosen in another tab, so that whatever is open stays open. */
export async function wear(page: Page, look: (typeof LOOKS)[number]) {
  await page.evaluate(
    ({ key, chosen }) => {
      localStorage.setItem(key, JSON.stringify(chosen));
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    { key: LOOK_KEY, chosen: look },
  );
  await page.locator(`html[data-theme=${look.theme}]`).waitFor();
}
