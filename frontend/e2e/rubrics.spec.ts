// A rubric, from a pasted table to the scores in the grid.
import { expect } from '@playwright/test';
import { choose, expectColumn } from './support/grades';
import { Steps } from './support/Steps';
import { button, expectAccessible, expectSaved, field } from './support/steps';
import { test } from './support/test';

const TABLE = [
  ['', '4 Thorough', '3 Complete', '2 Partial', '1 Starting'],
  ...['Question', 'Method', 'Data', 'Conclusion'].map((name) => [
    name,
    'All',
    'Most',
    'Some',
    'Little',
  ]),
];

test('four criteria take five keys, and an edit rescores only on her say', async ({
  page,
  teacher,
}) => {
  const { classId } = await teacher.addClass('Biology', ['Ana', 'Ben']);
  await teacher.addAssignment(classId, 'Lab');
  await page.goto('/rubrics?import=1');
  await field(page, 'Pasted table').fill(TABLE.map((row) => row.join('\t')).join('\n'));
  await button(page, 'Preview').click();
  await button(page.getByRole('dialog'), 'Import').click();
  await expectSaved(page);

  await page.goto('/grade-tracker?tab=grid');
  const heading = page.getByRole('columnheader', { name: 'Lab' });
  await choose(page, heading, 'Add a rubric…');
  await field(page, 'Copy from your library').selectOption({ index: 1 });
  await button(page, 'Save').click();
  await choose(page, heading, 'Score with rubric');
  await expect(page.getByRole('dialog', { name: 'Ana' })).toBeVisible();
  await expectAccessible(page);

  const steps = new Steps(page);
  for (const key of ['4', '3', '3', '3', 'Enter']) await steps.press(key);
  await expect(page.getByRole('dialog', { name: 'Ben' })).toBeVisible();
  expect(steps.count).toBe(5);
  await expectColumn(page, 0, ['81.25', '']);

  // A comment is kept though the page goes while she is still typing it.
  await page.keyboard.type('2cSay what you measured');
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Comment on Question' })).toHaveValue(
    'Say what you measured',
  );
  await page.keyboard.press('Escape');

  await choose(page, heading, 'Edit rubric…');
  await button(page, 'Remove criterion 1').click();
  await button(page, 'Save').click();
  await expect(page.getByText('Ana: 81.25 → 75')).toBeVisible();
  await page.getByRole('radio', { name: 'Rescore by the new rubric' }).check();
  await button(page, 'Save and Rescore').click();
  await expectColumn(page, 0, ['75', '']);
  await button(page.locator('[data-notice-bar]'), 'Undo').click();
  await expectSaved(page);
  await page.reload();
  await expectColumn(page, 0, ['81.25', '']);
});
