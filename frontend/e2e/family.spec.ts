// What a family sees, and how a teacher holds grades back and shares plans.
import { expect } from '@playwright/test';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSaved,
  field,
  openDemo,
} from './support/steps';
import { test } from './support/test';

test('the preview leaves out held grades and unshared plans', async ({ page, teacher }) => {
  const { classId, studentIds } = await teacher.addClass('4B', ['Ana Ruiz']);
  const [studentId] = studentIds;
  for (const [title, score] of Object.entries({ First: 9, Second: 3 })) {
    const id = await teacher.addAssignment(classId, title, { totalPoints: 10 });
    await teacher.addGrade(id, studentId, { score });
  }
  await teacher.addPlan(studentId, { accommodations: ['Extra time'], notes: 'For staff' });
  const inClass = page.getByRole('region', { name: '4B' });

  await page.goto('/grade-tracker');
  await button(page, 'Edit Second').click();
  await field(page, 'Hold back from families').check();
  await button(page, 'Save Changes').click();
  await expect(button(page, 'Release Second')).toBeVisible();
  await expectSaved(page);
  await page.goto(`/grade-tracker?standing=${classId}_${studentId}`);
  await page.getByRole('link', { name: 'Family preview' }).click();
  await expect(inClass).toContainText('90% A');
  await expect(inClass).not.toContainText('Second');
  await expect(button(page, '504 plan')).toBeHidden();

  await page.goto('/grade-tracker');
  await button(page, 'Release Second').click();
  await expectSaved(page);
  await page.goto('/special-education');
  await button(page, 'Share with family').click();
  await button(page, 'Share').click();
  await expect(page.getByText('Nobody can read it yet', { exact: true })).toBeVisible();
  await expect(page.getByText('Changed since')).toBeHidden();

  await page.goto(`/family-preview/${studentId}`);
  await expect(inClass).toContainText('60% D');
  await button(page, '504 plan').click();
  await expect(page.getByRole('dialog')).toContainText('Extra time');
  await expect(page.getByText('For staff')).toBeHidden();
  await expectAccessible(page);

  await page.goto('/special-education');
  await button(page, 'Withdraw').click();
  await expect(page.getByText('Not shared')).toBeVisible();
});

test('the parent’s demo follows two children on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const apiRequests = await openDemo(page, '/dashboard', 'parent');
  await button(page.getByRole('dialog'), 'Close').click();
  const homework = page.getByRole('region', { name: /’s homework$/ });
  await expect(homework.getByRole('heading', { level: 3 }).first()).toBeInViewport();
  await expect(homework.getByRole('group', { name: 'Homework for Liam Novak' })).toContainText(
    'Proportions practice, problems 1 to 8.',
  );
  await expect(page.getByRole('region', { name: 'Missing work' })).toContainText('Motion graphs');
  await expect(page.getByRole('region', { name: 'Coming up' })).toContainText('Liam Novak');
  await expectNoSidewaysScroll(page);

  await page.getByRole('link', { name: 'See details for Liam Novak' }).click();
  await expect(page.getByRole('region', { name: 'Math 7' })).toContainText('Unit rates quiz');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page
    .getByRole('region', { name: 'Math 7' })
    .getByRole('group', { name: 'Year grade' })
    .getByRole('button')
    .click();
  const grade = page.getByRole('dialog');
  await expect(grade).toContainText('This grade is');
  await expect(grade.getByRole('rowheader', { name: /^Quiz/ })).toBeHidden();
  await button(grade, 'Show the math').click();
  await expect(grade.getByRole('rowheader', { name: /^Quiz/ }).first()).toBeVisible();
  await expectAccessible(page);
  await button(grade, 'Close').click();
  await page.getByRole('button', { name: 'Progress report of' }).click();
  await expect(page.getByRole('dialog')).toContainText('118 words a minute');
  expect(apiRequests).toEqual([]);
});
