// An administrator's students and classes.
import { expect } from '@playwright/test';
import { Account, PASSWORD } from './support/Account';
import { button, download, expectAccessible, field, openDemo } from './support/steps';
import { test } from './support/test';

test('a student is added, enrolled, exported and erased', async ({ page, administrator }) => {
  await administrator.addClass('Registrar Art', []);
  await page.goto('/admin/students');
  await button(page, 'Add Student').click();
  await field(page, 'Name').fill('Ivo Registered');
  await button(page, 'Save').click();
  await button(page, 'Enroll in Class').click();
  await page.getByRole('button', { name: /Registrar Art/ }).click();
  await expect(button(page, 'Unenroll from Registrar Art')).toBeVisible();
  const { text } = await download(page, button(page, 'Export Record'));
  expect(text).toContain('Registrar Art');

  await button(page, 'Erase').click();
  await button(page, 'Erase for Good').click();
  await expect(page.getByText("This is not the student's name")).toBeVisible();
  await field(page, "Type the student's name").fill('Ivo Registered');
  await button(page, 'Erase for Good').click();
  await page.getByLabel('Search students').fill('Ivo Registered');
  await expect(page.getByText('No student matches')).toBeVisible();
});

test('duplicates merge once their grades are settled', async ({ page, request, administrator }) => {
  const teacher = await Account.register(request);
  const { classId } = await teacher.addClass('Merged Maths', []);
  const quiz = await teacher.addAssignment(classId, 'Fractions');
  for (const score of [40, 90]) {
    const student = await teacher.add('student', { name: 'Una Twice', sisId: administrator.id });
    await teacher.enroll(classId, student);
    await teacher.addGrade(quiz, student, { score });
  }
  await page.goto('/admin/merge');
  await expect(page.getByText('Needs your answers')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /^90 From Una Twice/ }).check();
  await page.getByRole('button', { name: /^Merge \d+ group/ }).click();
  await button(page.getByRole('dialog').or(page.getByRole('alertdialog')), 'Merge').click();
  await expect(page.getByText(/^Merged \d+ group/)).toBeVisible();

  await page.goto('/admin/students?search=Una+Twice');
  await page.getByRole('link', { name: 'Una Twice' }).click();
  await expect(page.getByText('90% A')).toBeVisible();
});

test('a case manager reads the whole record only once she is confirmed', async ({
  page,
  administrator,
  otherComputer,
}) => {
  const hers = await otherComputer();
  const teacher = await Account.register(hers.request, { name: 'Selma Selfmade' });
  const { classId, studentIds } = await teacher.addClass('Confirmed Art', ['Cora Confirmed']);
  await administrator.call('PUT', `/api/admin/classes/${classId}/students/${studentIds[0]}`);
  await teacher.addPlan(studentIds[0], {});
  await hers.goto(`/students/${studentIds[0]}`);
  await expect(hers.getByRole('link', { name: 'Create plan' })).toBeVisible();
  await expect(hers.getByRole('link', { name: 'School record' })).toBeHidden();

  await page.goto('/admin');
  await page.getByRole('link', { name: 'Review case managers' }).click();
  await page.getByLabel('Search plans').fill('Cora Confirmed');
  await button(page, 'Confirm Selma Selfmade for Cora Confirmed').click();
  await button(page.getByRole('dialog'), 'Confirm').click();
  await expect(page.getByText('No plan matches')).toBeVisible();
  await hers.reload();
  await hers.getByRole('link', { name: 'School record' }).click();
  await expect(hers.getByRole('region', { name: 'Classes and grades' })).toBeVisible();

  await page.goto(`/admin/students/${studentIds[0]}`);
  const looks = page.getByRole('region', { name: 'Who looked' }).getByRole('listitem');
  await expect(looks.filter({ hasText: 'Selma Selfmade' })).toContainText('Opened the record');
  await button(page, 'Delete Plan').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await button(page, 'Restore Plan').click();
  await expect(button(page, 'Delete Plan')).toBeVisible();

  await test.step('her class stays with the school when she deletes her account', async () => {
    await teacher.call('POST', '/api/auth/delete-account', { currentPassword: PASSWORD });
    await page.goto(`/admin/classes?class=${classId}`);
    await button(page, 'Add Teacher').click();
    await page.getByRole('button', { name: administrator.email }).click();
    await expect(button(page, 'Add Co-teacher')).toBeVisible();
  });
});

test('the demo adds a co-teacher and opens a record', async ({ page }) => {
  await openDemo(page, '/admin/classes', 'administrator');
  await page.getByRole('table').getByRole('link').first().click();
  await button(page, 'Add Co-teacher').click();
  await page.getByRole('button', { name: /Jordan Sample/ }).click();
  await expect(button(page, 'Remove Jordan Sample')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('table').getByRole('link').first().click();
  await expect(page.getByRole('region', { name: 'Classes and grades' })).toContainText('Jordan');
});

test('a teacher is told when the school’s move leaves scores behind', async ({
  page,
  request,
  administrator,
}) => {
  const teacher = await Account.register(request);
  const { classId: first } = await teacher.addClass('Science P1', []);
  const { classId: fourth } = await teacher.addClass('Science P4', []);
  const student = await teacher.add('student', { name: 'Mo Moved' });
  await teacher.enroll(first, student);
  await teacher.addGrade(await teacher.addAssignment(first, 'Cells'), student, { score: 80 });
  await teacher.addAssignment(fourth, 'Cells');
  const enrollmentIn = (classId: string) => `/api/admin/classes/${classId}/students/${student}`;
  await expect(await administrator.call('DELETE', enrollmentIn(first))).toBeOK();
  await expect(await administrator.call('PUT', enrollmentIn(fourth))).toBeOK();

  await teacher.openAt(page, '/dashboard');
  await expect(page.getByText('1 student moved between your classes')).toBeVisible();
  await button(page, 'Bring Grades').click();
  await button(page.getByRole('dialog'), 'Bring Grades').click();
  await expect(page.getByText(/Class Average 80/)).toBeVisible();
  await expect(page.getByText(/Their grades stayed/)).toBeHidden();
});
