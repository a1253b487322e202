// Entering grades through the Grade Tracker.
import { expect, type Locator, type Page } from '@playwright/test';
import { button, field, row } from './steps';

/** Scores the student's latest assignment. */
export async function enterScore(page: Page, student: string, score: string) {
  await button(page, `Add grade for ${student}`).click();
  await field(page, 'Score').fill(score);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function expectCurrentGrade(page: Page, student: string, shown: string) {
  const overview = page.getByRole('table', { name: 'Grade Overview' });
  await expect(row(overview, student).getByRole('cell').nth(1)).toHaveText(shown);
}

/** Column 0 is the first assignment, and -1 the current grade. */
export function cell(page: Page, student: string, column: number) {
  const name = page.getByRole('rowheader', { name: student });
  return page.getByRole('row').filter({ has: name }).locator(`[data-column="${column}"]`);
}

export async function expectColumn(page: Page, column: number, texts: string[]) {
  await expect(page.locator(`tbody [data-column="${column}"]`)).toHaveText(texts);
}

export async function choose(page: Page, menu: Locator, item: string) {
  await menu.click();
  await page.getByRole('menuitem', { name: item }).click();
}
