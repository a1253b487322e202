// @vitest-environment jsdom
// The demo closes a term, and keeps what it has issued.
import { expect, test } from 'vitest';
import { setGrade } from '@/domain/records/edits';
import { studentId } from '@/domain/sample/demoRoster';
import { demoId } from '@/domain/sample/invent';
import { startDemo } from './startDemo';

const TERM = '/api/admin/report-cards/terms/{id}';
const LIAM = studentId('Liam Novak');

test('an issued card outlasts an edit, until a correction replaces it for the family', async () => {
  const { client } = startDemo('office');
  const [first] = await client.request('GET /api/admin/report-cards/terms');
  const path = { id: first.id };
  const act = (verb, body) => client.request(`POST ${TERM}/${verb}`, { path, body });
  const troubled = async () => {
    const checked = await client.request(`GET ${TERM}/check`, { path });
    return checked.filter((it) => !it.isIssued || it.changed.length + it.obstacles.length > 0);
  };
  expect(first.issued).toBe(41);
  expect(await troubled()).toEqual([]);

  await act('reopen', { classIds: [demoId('math')], reason: 'A wrong score' });
  client.save([setGrade(demoId('Rational numbers test'), LIAM, { score: 5 })]);
  const correction = { studentIds: [LIAM], reason: 'A score was mistyped' };
  expect(await act('correct', correction)).toMatchObject({ issued: 0, heldBack: 1 });
  expect(await act('lock', {})).toEqual({ classes: 1 });
  expect(await troubled()).toMatchObject([{ name: 'Liam Novak', changed: ['Math 7'] }]);
  expect(await act('correct', correction)).toMatchObject({ issued: 1 });

  const parent = startDemo('parent').client;
  const cards = await parent.request('GET /api/family/report-cards');
  expect(cards.map((it) => [it.studentName, it.version, it.acknowledgedAt !== null])).toEqual([
    ['Liam Novak', 2, false],
    ['Eli Turner', 1, true],
  ]);
});

test('the last term’s cards put their credits on the transcript, after another school’s', async () => {
  const { client } = startDemo('office');
  const [, last] = await client.request('GET /api/admin/report-cards/terms');
  const request = { path: { id: last.id }, body: {} };
  await client.request(`POST ${TERM}/lock`, request);
  expect(await client.request(`POST ${TERM}/issue`, request)).toMatchObject({ issued: 41 });
  const path = { id: studentId('Hassan Ali') };
  const { transcript } = await client.request('GET /api/admin/report-cards/students/{id}', {
    path,
  });
  expect(transcript.years.map((it) => [it.otherSchool, it.gpa.creditsAttempted])).toEqual([
    ['Sample Valley School', 2.5],
    [null, 1],
  ]);
});
