// Messages, announcements, their place in the log, and the choice of emails.
import { expect } from '@playwright/test';
import { Account } from './support/Account';
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  field,
  leaveApp,
  openDemo,
} from './support/steps';
import { test } from './support/test';

test('an announcement is answered on a phone, once, though the first answer is lost', async ({
  page,
  teacher,
  otherComputer,
}) => {
  const { studentIds } = await teacher.addClass('Algebra', ['Ana Ruiz', 'Ben Cole']);
  const phone = await otherComputer();
  await phone.setViewportSize({ width: 390, height: 800 });
  const parent = await Account.register(phone.request, { name: 'Pat Ruiz', role: 'parent' });
  const invitations = [{ studentId: studentIds[0] }];
  const invited = await teacher.call('POST', '/api/guardians/invitations', { invitations });
  const token = /token=([\w-]+)/.exec(await invited.text())?.[1];
  await expect(await parent.call('POST', '/api/invitations/accept', { token })).toBeOK();

  await page.goto('/messages?announce=new');
  await field(page.getByRole('dialog'), 'Message').fill('Trip on Friday');
  await button(page, 'Send Announcement').click();
  await expect(
    page.getByText('Sent to 1 family. It is in the app. The family of 1 student was not reached.'),
  ).toBeVisible();

  await phone.goto('/messages');
  const tab = phone
    .getByRole('navigation', { name: 'Primary' })
    .getByRole('link', { name: 'Messages' });
  await expect(tab).toHaveAccessibleDescription('1 unread message');
  await expect(phone.getByRole('tablist')).toBeHidden();
  await phone.getByRole('button', { name: /Trip on Friday/ }).click();
  await expect(tab).toHaveAccessibleDescription('');
  await field(phone, 'Message').fill('Is lunch provided?');
  await phone.route(/\/api\/messages\/threads\/[^/]+\/[^/]+\/[^/]+$/, async (route) => {
    await route.fetch();
    await route.abort();
  });
  await button(phone, 'Send').click();
  await expect(phone.getByText('Waiting to send')).toBeVisible();
  // It is sent again from whichever screen is opened next.
  await phone.goto('/settings');
  await expect(phone.getByText('1 message is waiting to send.')).toBeVisible();
  await phone.unrouteAll({ behavior: 'wait' });
  await expect(phone.getByText('1 message is waiting to send.')).toBeHidden({ timeout: 15_000 });
  await phone.goBack();
  await expect(phone.getByRole('log').getByText('Is lunch provided?')).toHaveCount(1);
  await expectNoSidewaysScroll(phone);
  await expectAccessible(phone);

  await page.goto('/communication?q=lunch');
  await expect(page.getByText('Showing 1 of 2 entries')).toBeVisible();
  await page.getByRole('link', { name: 'Open conversation' }).click();
  await expect(page.getByRole('log').getByText('Is lunch provided?')).toHaveCount(1);
  await expect(page.getByRole('log')).toContainText('Read');
  await expectAccessible(page);
});

test('the choice of emails is kept, and a broken unsubscribe link says so', async ({
  page,
  teacher,
}) => {
  await page.goto('/settings?dialog=notifications');
  await expect(page.getByText('This school has not set up email')).toBeVisible();
  await page.getByLabel('Email me about each new message').uncheck();
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByText('Notifications saved')).toBeVisible();
  const { choices } = await (await teacher.call('GET', '/api/notifications')).json();
  expect(choices).toEqual({
    mailOnMessage: false,
    mailDigest: true,
    mailOnAbsence: true,
    mailOnReportCard: true,
    mailOnAnnouncement: true,
  });

  await leaveApp(page);
  await page.context().clearCookies();
  await page.goto('/unsubscribe?topic=digest&token=cut-off');
  await expect(page.getByText('Stop the weekly summary?')).toBeVisible();
  await button(page, 'Unsubscribe').click();
  await expect(page.getByText('This link is incomplete or has expired.')).toBeVisible();
});

test('a parent writes to a teacher in the demo', async ({ page }) => {
  const apiRequests = await openDemo(page, '/messages', 'parent');
  await page.getByRole('button', { name: /Monday is fine/ }).click();
  await field(page, 'Message').fill('Thank you');
  await button(page, 'Send').click();
  await expect(page.getByRole('log').getByText('Thank you', { exact: true })).toBeVisible();
  expect(apiRequests).toEqual([]);
});
