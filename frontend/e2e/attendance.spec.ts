// A teacher takes attendance on her phone, with no setup.
import { expect } from '@playwright/test';
import { previousWednesday } from 'date-fns';
import { Steps } from './support/Steps';
import { button, expectAccessible, expectNoSidewaysScroll, expectSaved } from './support/steps';
import { test } from './support/test';

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test('two absences take four taps, and a reload loses no mark', async ({ page, teacher }) => {
  // The dashboard asks for attendance only on a school day.
  await page.clock.setFixedTime(previousWednesday(new Date()).setHours(12, 0));
  await teacher.addClass('4B', ['Ana Reyes', 'Ben Okoye', 'Cy Tran']);
  await page.goto('/dashboard');

  const steps = new Steps(page);
  await steps.click(page.getByRole('link', { name: 'Take Attendance' }));
  await steps.click(button(page, 'Ana Reyes: Present'));
  await steps.click(button(page, 'Cy Tran: Present'));
  await steps.click(button(page, 'Submit'));
  const taken = page.getByRole('link', { name: 'Taken: 2 absent' });
  await expect(taken).toBeVisible();
  expect(steps.count).toBe(4);
  await expectSaved(page);

  await taken.click();
  await button(page, 'Ana Reyes: Absent').focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('t');
  await page.reload();
  await expect(button(page, 'Ben Okoye: Tardy')).toBeVisible();
  await expect(page.getByText('Not submitted', { exact: true })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Submit').click();
  await expect(page.getByRole('link', { name: 'Taken: 2 absent, 1 tardy' })).toBeVisible();
  await expectSaved(page);
});
