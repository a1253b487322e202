// Takes the README's pictures from the demo, whose school is invented.
import { chromium, type Browser, type ViewportSize } from '@playwright/test';
import { LAPTOP, LAUNCH_OPTIONS } from '../e2e/support/browser';
import { tourAs } from '../e2e/support/screens';
import { startServer } from '../e2e/support/server';

interface Picture {
  name: string;
  role: string;
  address: string;
  viewport: ViewportSize;
}

const PHONE = { width: 390, height: 768 };
const PICTURES: Picture[] = [
  { name: 'grid', role: 'teacher', address: '/grade-tracker?tab=grid', viewport: LAPTOP },
  { name: 'dashboard', role: 'teacher', address: '/dashboard', viewport: LAPTOP },
  { name: 'family', role: 'parent', address: '/dashboard', viewport: PHONE },
];

async function take(browser: Browser, baseURL: string, { name, role, address, viewport }: Picture) {
  const page = await browser.newPage({ baseURL, viewport, reducedMotion: 'reduce' });
  const open = await tourAs(page, role);
  await open(address);
  await page.waitForLoadState('networkidle');
  await page.screenshot({ path: `../docs/images/${name}.png` });
  await page.close();
}

const browser = await chromium.launch(LAUNCH_OPTIONS);
const server = await startServer();
try {
  for (const picture of PICTURES) await take(browser, server.url, picture);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
