// A student's page.
import { expect } from '@playwright/test';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  field,
  printedCards,
  row,
} from './support/steps';
import { test } from './support/test';

const TEAMWORK = '00000000-0000-4000-8000-000000000004';

test('the page gathers a student’s records, with the plan folded', async ({ page, teacher }) => {
  const { classId, studentIds } = await teacher.addClass('Art', ['Ana']);
  const [studentId] = studentIds;
  const dated = { studentId, date: '2026-09-11' };
  const essay = await teacher.addAssignment(classId, 'Essay', { totalPoints: 200 });
  await teacher.addGrade(essay, studentId, { score: 119 });
  await teacher.add('progressRecord', { ...dated, skillId: TEAMWORK, level: 'Proficient' });
  await teacher.add('checkIn', { ...dated, mood: 4, notes: 'Slept well' });
  await teacher.addPlan(studentId, { accommodations: ['Extra time'] });
  await page.goto(`/students/${studentId}`);
  const card = (name: string) => page.getByRole('region', { name, exact: true });

  await expect(card('Grades')).toContainText('60% D');
  await expect(card('Skills')).toContainText('Proficient');
  await expect(card('Check-ins')).toContainText('Good on Sep 11');
  await expect(page.getByText(/504|Extra time|Slept well/)).toHaveCount(0);
  await button(page, 'Show plan details').click();
  await expect(card('Plans')).toContainText('Extra time');
  await expect(card('Grades').getByRole('img')).toContainText('Sep 11');
  await expectAccessible(page);
  await button(card('Grades'), 'Show table').click();
  await expect(row(card('Grades'), 'Sep 11, 2026')).toContainText('60%');

  await expect(card('Guardians')).toContainText('No guardian is linked yet.');
  const paper = await printedCards(page, 'Report card');
  expect(paper).toMatch(/Ana.*Art.*D\s+60%/s);

  await page.getByRole('link', { name: 'Add to log' }).click();
  await expect(field(page, 'Student')).toHaveValue(studentId);
  await field(page, 'Subject').fill('Good news');
  await field(page, 'Content').fill('A fine essay.');
  await button(page, 'Save Entry').click();
  await expect(page).not.toHaveURL(/entry=/);
  await page.goBack();
  await expect(card('Communication Log')).toContainText('Good news');
  await expect(page.getByText('Extra time')).toBeHidden();

  await page.setViewportSize({ width: 390, height: 800 });
  await expectNoSidewaysScroll(page);
});
