// Attendance that is taken offline meets the office's excuse, and everyone gets one total.
import { randomUUID } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { format, previousWednesday, subDays } from 'date-fns';
import { Account } from './support/Account';
import { schoolTest as test } from './support/school';
import { button, expectSaved, inDays, row, syncStatus } from './support/steps';

const attendanceOn = (page: Page) => page.getByRole('region', { name: 'Attendance', exact: true });

test('the office excuses an absence while the teacher is offline', async ({
  page,
  context,
  teacher,
  school,
  otherComputer,
}) => {
  const wednesday = previousWednesday(subDays(new Date(), 1));
  const [earlier, date] = [subDays(wednesday, 1), wednesday].map((it) => format(it, 'yyyy-MM-dd'));
  const terms = [{ id: 'year', name: 'Year', start: inDays(-30), end: inDays(30) }];
  await expect(
    await school.head.call('PUT', '/api/admin/calendar', { terms, daysOff: [] }),
  ).toBeOK();
  const { classId, studentIds } = await teacher.addClass('4B', ['Ana Ruiz', 'Ben Cho', 'Cy Tran']);
  const [ana] = studentIds;
  const enrolling = `/api/admin/classes/${classId}/students`;
  await expect(await school.head.call('POST', enrolling, { studentIds })).toBeOK();
  await teacher.add('rollCall', { classId, date: earlier, meeting: 0 });

  const [desk, phone] = [await otherComputer(), await otherComputer()];
  const office = await Account.register(desk.request);
  const parent = await Account.register(phone.request, { role: 'parent' });
  await school.sql(`UPDATE users SET role = 'office' WHERE id = '${office.id}';
    INSERT INTO guardian_links (id, student_id, guardian_id, confirmed)
    VALUES ('${randomUUID()}', '${ana}', '${parent.id}', true)`);

  await page.goto(`/attendance?class=${classId}&date=${date}`);
  await expect(button(page, 'Ana Ruiz: Present')).toBeVisible();
  await expectSaved(page);
  await context.setOffline(true);
  await button(page, 'Ana Ruiz: Present').click();
  await button(page, 'Ben Cho: Present').click();
  await button(page, 'Submit').click();
  await expect(syncStatus(page)).toHaveText('Offline · 3 edits waiting');
  await expect(page.getByText('Saved on this device, waiting to be sent')).toBeVisible();

  await desk.goto(`/admin/attendance?date=${date}`);
  await button(desk, 'Mark Students').click();
  await desk.getByRole('combobox', { name: 'Students' }).fill('ana');
  await desk.getByRole('option', { name: /Ana Ruiz/ }).click();
  await desk.getByLabel('Code').selectOption('Excused absence');
  await button(desk, 'Save').click();
  const out = desk.getByRole('list', { name: 'Absent, tardy or away' });
  await expect(out).toContainText('Ana Ruiz');
  await expect(out).not.toContainText('Ben Cho');

  await context.setOffline(false);
  await expectSaved(page);
  await expect(page.getByText('Submitted', { exact: true })).toBeVisible();
  await expect(out).toContainText('Ben Cho');
  await expect(out).toContainText('Excused absence (the class marked Absent)');

  await page.goto(`/students/${ana}`);
  await expect(attendanceOn(page)).toContainText('2 days in this class: 1 absent (1 excused)');
  await expect(attendanceOn(page)).toContainText('50.0%');
  await desk.goto('/admin/attendance?tab=reports');
  await expect(row(desk, 'Ana Ruiz').getByRole('cell')).toContainText([
    '2',
    '1',
    '1',
    '0',
    '50.0%',
  ]);
  await phone.goto(`/children/${ana}`);
  await expect(attendanceOn(phone)).toContainText('Absent 1 of 2 days (1 excused)');
  await expect(attendanceOn(phone)).toContainText('50.0%');
});
