// @vitest-environment jsdom
// Writing an announcement: its audience, its time, repeats, and what the result says.
import { screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { RequestError } from '@/api/http';
import { create } from '@/domain/records/edits';
import { addDaysTo, today } from '@/lib/dates';
import { renderScreen, TESS } from '@/widgets/testing/renderScreen';
import { AnnouncementDialog } from './AnnouncementDialog';
import { blankValues, schemaFor, valuesOf } from './announcementForm';

const NOBODY = { families: 0, alreadyHadIt: 0, contactsMailed: 0, studentsUnreached: 0 };

const press = async (name) => user.click(await screen.findByRole('button', { name }));

/** Types a message, and gives the requests that go out. Each takes the next of `answers`. */
async function write(answers, { names = ['Art'], address = '/', role = 'teacher' } = {}) {
  const sent = [];
  function answer(body) {
    if (body.isPreview) return { ...NOBODY, families: 9, contactsMailed: 2 };
    sent.push(body);
    const next = answers.shift();
    if (next instanceof Error) throw next;
    return { ...NOBODY, ...next };
  }
  const route = role === 'teacher' ? 'messages' : 'admin';
  renderScreen(<AnnouncementDialog onClose={() => null} />, {
    address,
    user: { ...TESS, role },
    records: names.map((name) => create('class', { name }, name)),
    answers: {
      [`POST /api/${route}/announcements`]: answer,
      'GET /api/messages/threads': () => [],
    },
  });
  await user.type(screen.getByLabelText('Message'), 'Hi');
  return sent;
}

test('a repeat says that nothing was sent, and can be sent on purpose', async () => {
  const sent = await write([{ families: 2, alreadyHadIt: 2 }, { families: 2 }]);
  await press('Send Announcement');
  await screen.findByText('Nothing was sent');
  await press('Send Again');
  await screen.findByText('Sent to 2 families. It is in the app.');
  expect(sent[1].id).not.toBe(sent[0].id);
});

test('only the families that got it now are counted as sent', async () => {
  await write([{ families: 3, alreadyHadIt: 2 }]);
  await press('Send Announcement');
  await screen.findByText(/^Sent to 1 family\. 2 families already had it/);
});

test('an empty class keeps the words, and a class that only paper reaches says so', async () => {
  await write([NOBODY, { studentsUnreached: 3 }]);
  await press('Send Announcement');
  await screen.findByText(/reached nobody/);
  expect(screen.getByLabelText('Message').value).toBe('Hi');
  await press('Send Announcement');
  await screen.findByText('Nobody got this in the app or by email. Print it for 3 students.');
});

test('one tick reaches a course’s sections, by mail where nobody has an account', async () => {
  const names = ['Biology 1', 'Biology 2', 'Biology 3', 'Homeroom'];
  const reach = { families: 3, contactsMailed: 4, studentsUnreached: 1 };
  const sent = await write([reach], { names, address: '/?class=all' });
  await press('Send Announcement');
  await screen.findByText('Choose at least one class');
  await user.click(screen.getByLabelText('All 3 sections'));
  await screen.findByText(/^This reaches 9 families/);
  await press('Send Announcement');
  await screen.findByText(
    'Sent to 3 families. It goes by email to 4 contacts without an account. The family of 1 student was not reached.',
  );
  expect(sent.map(({ classIds }) => classIds)).toEqual([names.slice(0, 3)]);
});

test('words that went to another class today go to the chosen one under another id', async () => {
  const sent = await write([new RequestError('In use', 409), { families: 1 }]);
  await press('Send Announcement');
  await screen.findByText(/^Sent to 1 family\./);
  expect(sent[1].id).not.toBe(sent[0].id);
});

test('the whole school is written to only after a confirmation', async () => {
  const sent = await write([{ families: 9 }], { names: [], role: 'office' });
  await press('Send Announcement');
  await screen.findByText('Send to the whole school?');
  expect(sent).toEqual([]);
  await press('Send to Everyone');
  await screen.findByText(/^Sent to 9 families/);
  expect(sent).toMatchObject([{ wholeSchool: true, body: 'Hi' }]);
});

test('a set time must be ahead, and a waiting announcement reopens as it was', () => {
  const schema = schemaFor({ ownClassIds: [], speaksForSchool: true });
  const typed = { ...blankValues('some', []), body: 'Hi', gradeLevels: ['4'], isLater: true };
  const problem = (change) => schema.safeParse({ ...typed, ...change }).error?.issues[0].message;
  expect(problem({ day: today(), time: '00:00' })).toBe('That time has passed');
  expect(problem({ day: addDaysTo(today(), 400) })).toBe('Choose a day within a year');
  expect(problem({ gradeLevels: [] })).toBe('Choose at least one grade level or class');

  const { audience, ...words } = schema.parse(typed);
  expect(valuesOf({ ...audience, ...words, failure: null })).toEqual(typed);
});
