// What a browser has stored.
import type { Page } from '@playwright/test';
import { unseal } from '../../src/lib/sealing/seal';

/** All that someone with the developer tools could read: storage, cookies and the history entry. */
export async function readableText(page: Page) {
  const stored = await page.evaluate(() => [
    { ...localStorage },
    { ...sessionStorage },
    location.href,
    history.state,
  ]);
  return JSON.stringify([stored, await page.context().cookies()]);
}

/** The same, and whatever the signed-in user's key opens. */
export async function unsealedText(page: Page) {
  const cookies = await page.context().cookies(page.url());
  const key = Buffer.from(cookies.find(({ name }) => name === 'toolkit_key')?.value ?? '', 'hex');
  const readable = await readableText(page);
  return readable.replace(/sealed1\.[\w-]+/g, (sealed) => unseal(key, sealed) ?? sealed);
}
