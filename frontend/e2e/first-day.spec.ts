// The product's main job from start to end, over plain http under a name other than localhost.
import { expect } from '@playwright/test';
import { newEmail, PASSWORD } from './support/Account';
import { expectCurrentGrade } from './support/grades';
import { button, download, expectSaved, field, row, stat } from './support/steps';
import { confirmImport } from './support/importing';
import { test } from './support/test';

const ROSTER = '../tests/fixtures/imports/excel-roster-windows-1252.csv';

test('a teacher imports her roster, grades it, and finds it on another computer', async ({
  page,
  serverUrl,
  otherComputer,
}) => {
  const school = serverUrl.replace('127.0.0.1', 'school.test');
  const email = newEmail();
  await page.goto(`${school}/register`);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await field(page, 'Full name').fill('Test Teacher');
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/dashboard/);

  await page.getByRole('link', { name: 'Import my roster' }).click();
  await field(page, 'Files to import').setInputFiles(ROSTER);
  await confirmImport(page, '2 classes, 6 students');
  await expect(row(page, 'José Ibarrañez')).toContainText('00145');
  await expect(row(page, 'Siobhán O’Mallick')).toBeVisible();

  await page.getByRole('link', { name: 'Grades', exact: true }).click();
  await button(page, 'Add Assignment').click();
  await field(page, 'Title').fill('Fractions');
  await field(page, 'Total Points').fill('40');
  await page.keyboard.press('Enter');

  await button(page, 'Enter scores for Fractions').click();
  const scores = {
    'José Ibarrañez': '23',
    'Riley Dovecote (00147)': '0',
    'Riley Dovecote (00148)': '38,5',
    'Siobhán O’Mallick': 'ex',
  };
  for (const [student, score] of Object.entries(scores)) {
    await expect(field(page, 'Student').locator('option:checked')).toHaveText(student);
    await expect(field(page, 'Score')).toBeFocused();
    await page.keyboard.type(`${score}\n`);
  }
  await expect(page.getByRole('dialog')).toBeHidden();
  await expectSaved(page);

  const other = await otherComputer();
  await other.goto(`${school}/grade-tracker`);
  await field(other, 'Email').fill(email);
  await field(other, 'Password').fill(PASSWORD);
  await other.keyboard.press('Enter');
  await expectCurrentGrade(other, 'José Ibarrañez', '58% F');
  await expectCurrentGrade(other, 'Riley Dovecote (00147)', '0% F');
  await expectCurrentGrade(other, 'Riley Dovecote (00148)', '96% A');
  await expectCurrentGrade(other, 'Siobhán O’Mallick', 'N/A');
  await expect(stat(other, 'Class Average')).toContainText('51%');
  await expect(other.getByText('Showing 6 of 6 students')).toBeVisible();

  const file = await download(other, button(other, 'Export Grades'));
  expect(file.name).toMatch(/^grades_\d{4}-\d\d-\d\d\.csv$/);
  expect(file.text).toContain('Riley Dovecote,"=""00147""",4B,0,F,0\r\n');
  expect(file.text).toContain('Siobhán O’Mallick,"=""00146""",4B,N/A,,Excused\r\n');
});
