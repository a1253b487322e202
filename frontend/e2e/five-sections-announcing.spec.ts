// One announcement to five sections, with its steps counted from the dashboard.
import { expect } from '@playwright/test';
import { Account } from './support/Account';
import { Steps } from './support/Steps';
import { button, expectAccessible, field } from './support/steps';
import { test } from './support/test';

test('one announcement reaches five sections in five steps, and is logged once', async ({
  page,
  request,
  teacher,
}) => {
  const classIds = [];
  const students = [];
  for (const period of [1, 2, 3, 4, 5]) {
    const names = period === 1 ? ['In two sections', 'Student 1'] : [`Student ${period}`];
    const { classId, studentIds } = await teacher.addClass(`Biology ${period}`, names);
    classIds.push(classId);
    students.push(...studentIds);
  }
  await teacher.enroll(classIds[1], students[0]);
  const parents = [];
  for (const studentId of students) {
    const parent = await Account.register(request, { role: 'parent' });
    const invitations = [{ studentId }];
    const invited = await teacher.call('POST', '/api/guardians/invitations', { invitations });
    const token = /token=([\w-]+)/.exec(await invited.text())?.[1];
    await expect(await parent.call('POST', '/api/invitations/accept', { token })).toBeOK();
    parents.push(parent);
  }
  await page.goto('/dashboard');

  const steps = new Steps(page);
  const dialog = page.getByRole('dialog', { name: 'New Announcement' });
  await steps.click(page.getByRole('link', { name: 'Comms' }));
  await steps.click(button(page, 'New Announcement'));
  await expect(field(dialog, 'Message')).toBeFocused();
  await steps.type('Bring goggles on Friday.');
  await steps.click(field(dialog, 'All 5 classes'));
  await expectAccessible(page);
  await steps.click(button(dialog, 'Send Announcement'));
  await expect(page.getByText('Sent to 6 families in 5 classes.')).toBeVisible();
  expect(steps.count).toBeLessThanOrEqual(5);

  for (const { email } of parents) {
    const parent = await Account.logIn(request, email);
    expect(await (await parent.call('GET', '/api/messages/unread')).json()).toMatchObject({
      count: 1,
    });
  }
  await page.getByRole('tab', { name: 'Log' }).click();
  const entries = page.getByRole('list', { name: 'Communications' }).getByRole('listitem');
  await expect(entries).toHaveCount(1);
  await expect(entries).toContainText('Biology 1, Biology 2, Biology 3, Biology 4, and Biology 5');
});
