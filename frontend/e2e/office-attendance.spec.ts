// The school's office follows a day: a paper list, a student who goes missing, and an excuse.
import { expect } from '@playwright/test';
import { button, download, expectAccessible, field, holdUndo, inDays } from './support/steps';
import { test } from './support/test';

test('a missing student appears live, and is excused for the class that she missed', async ({
  page,
  administrator,
}) => {
  // Yesterday, so that the test does not depend on the time of day. A day that was taken counts
  // even at a weekend.
  const date = inDays(-1);
  const { classId: art, studentIds } = await administrator.addClass('Art', ['Ana Ruiz', 'Ben Cho']);
  const [ana] = studentIds;
  const gym = await administrator.add('class', { name: 'Gym' });
  await administrator.enroll(gym, ana);
  const take = (classId: string, startsAt: string, endsAt: string) =>
    administrator.add('rollCall', { classId, date, meeting: 0, startsAt, endsAt });
  await take(art, '08:00', '09:00');

  await page.goto(`/admin/attendance?date=${date}&classes=all`);
  await button(page, 'Correct attendance for Art').click();
  await button(page, 'Ben Cho is absent').click();
  await expectAccessible(page);
  await button(page, 'Save').click();
  const list = page.getByRole('list', { name: 'Absent, tardy or away' });
  await expect(list).toContainText('Art: Absent');

  await take(gym, '10:00', '11:00');
  const marks = [{ studentId: ana, code: 'absent' }];
  const roll = { date, meeting: 0, marks };
  await expect(
    await administrator.call('PUT', `/api/admin/classes/${gym}/attendance`, roll),
  ).toBeOK();
  const missing = page.getByRole('region', { name: 'Here earlier, then missing' });
  await expect(missing).toContainText('Ana Ruiz');
  await expectAccessible(page);
  await button(missing, 'Excuse Ana Ruiz').click();
  await expect(list).toContainText('Gym: Excused absence');
  await expect(list).toContainText('Art: Present');

  await button(list, 'Excuse Ben Cho').click();
  await expect(page.getByText('Excused Ben Cho for the whole day')).toBeVisible();
  const undo = await holdUndo(page);
  await expect(list).toContainText('Excused absence (the class marked Absent)');
  await undo.click();
  await expect(button(list, 'Excuse Ben Cho')).toBeVisible();

  await button(page, 'Mark Students').click();
  await page.getByRole('combobox', { name: 'Students' }).fill('ben');
  await page.getByRole('option', { name: /Ben Cho/ }).click();
  await field(page, 'What to mark').selectOption('Arrived late');
  await field(page, 'Arrived at').fill('08:20');
  await button(page, 'Save').click();
  await expect(page.getByText('Marked 1 day for Ben Cho')).toBeVisible();
  await expect(list).toContainText('Tardy (the class marked Absent)');

  await button(page, 'Export or print').click();
  const file = await download(page, page.getByRole('menuitem', { name: 'Export as CSV' }));
  expect(file.text).toContain(`${date},Ben Cho,,,Tardy,Arrived at 8:20`);
});
