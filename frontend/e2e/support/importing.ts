// Importing through the screens.
import { expect, type Page } from '@playwright/test';
import { button, field } from './steps';

export const SAMPLES = '../tests/fixtures/imports';

export function chooseText(page: Page, text: string) {
  const file = { name: 'file.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
  return field(page, 'Files to import').setInputFiles(file);
}

export function summary(page: Page) {
  return page.getByRole('region', { name: 'Summary' });
}

export async function confirmImport(page: Page, expected: string) {
  await expect(summary(page)).toContainText(expected);
  await button(page, 'Import').click();
  await expect(summary(page)).toBeHidden();
}
