// Recording a class's levels in one standard.
import { expect } from '@playwright/test';
import { Steps } from './support/Steps';
import { button, expectAccessible, expectSaved, field, row } from './support/steps';
import { test } from './support/test';

const TEAMWORK = '00000000-0000-4000-8000-000000000004';
const LEVELS = ['1.00 Beginning', '2.00 Developing', '3.00 Proficient', '4.00 Advanced'];

test('an exit ticket for 24 children takes 24 keys, offline', async ({ page, teacher }) => {
  const names = Array.from({ length: 24 }, (_, place) => `Child ${place + 1}`);
  const { classId } = await teacher.addClass('Room 3', names);
  await teacher.add('classStandard', { classId, standardId: TEAMWORK, name: 'Teamwork' });
  await page.goto('/standards');
  await button(page, 'Record Levels').click();
  await field(page, 'Title').fill('Exit ticket');
  await page.keyboard.press('Enter');

  await page.context().setOffline(true);
  const steps = new Steps(page);
  for (const place of names.keys()) await steps.press(String((place % 4) + 1));
  await expect(page.getByText('24 of 24 marked')).toBeVisible();
  expect(steps.count).toBe(24);

  // The last child's 4 is cleared, typed wrongly, and put right by Undo and a second try.
  for (const key of ['Backspace', '1', 'Control+z', '4']) await page.keyboard.press(key);
  await expectAccessible(page);
  await page.context().setOffline(false);
  await expectSaved(page);

  await page.goto('/standards');
  for (const level of LEVELS) {
    await expect(page.getByRole('gridcell', { name: level })).toHaveCount(6);
  }
  await expectAccessible(page);
  await row(page, 'Child 24').getByRole('gridcell').click();
  const evidence = page.getByRole('list', { name: 'Evidence' }).getByRole('listitem');
  await expect(evidence).toHaveText([/Exit ticket.*4 Advanced/]);
});
