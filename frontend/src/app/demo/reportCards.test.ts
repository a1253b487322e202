// @vitest-environment jsdom
// The demo closes a term, and keeps what it has issued.
import { expect, test } from 'vitest';
import { create, enroll, setGrade, update } from '@/domain/records/edits';
import { studentId } from '@/domain/sample/demoRoster';
import { demoId } from '@/domain/sample/invent';
import { listingOf } from './reportCards/cardSettings';
import { changedParts } from './reportCards/changedParts';
import { storedCards } from './reportCards/issuedCards';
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
  const path = { id: studentId('Hassan Ali') };
  const read = () => client.request('GET /api/admin/report-cards/students/{id}', { path });
  expect((await read()).transcript.unfinished).toMatchObject([{ term: 'Semester 1', credits: 1 }]);
  const request = { path: { id: last.id }, body: {} };
  await client.request(`POST ${TERM}/lock`, request);
  expect(await client.request(`POST ${TERM}/issue`, request)).toMatchObject({ issued: 41 });
  const { transcript } = await read();
  expect(transcript.unfinished).toEqual([]);
  expect(transcript.years.map((it) => [it.otherSchool, it.gpa.creditsAttempted])).toEqual([
    ['Sample Valley School', 2.5],
    [null, 1],
  ]);
});

test('a correction reaches her later card, and a semester course locks the later term', async () => {
  const { client, store } = startDemo('office');
  const [first, last] = await client.request('GET /api/admin/report-cards/terms');
  const act = ({ id }, verb, body = {}) =>
    client.request(`POST ${TERM}/${verb}`, { path: { id }, body });
  const classId = demoId('math');
  await act(last, 'lock');
  await act(last, 'issue');
  client.save([setGrade(demoId('Rational numbers test'), LIAM, { score: 1 })]);
  const preview = await client.request(`GET ${TERM}/students/{student}`, {
    path: { id: first.id, student: LIAM },
  });
  expect(preview.later.map(({ card }) => card.terms.at(-1).id)).toEqual([last.term.id]);
  const correction = { studentIds: [LIAM], reason: 'A score was mistyped' };
  expect(await act(first, 'correct', correction)).toMatchObject({ issued: 1, laterCorrected: 1 });

  const closedTerms = () => store.getState().confirmed.records.class[classId].closedTerms;
  const listing = { ...listingOf(classId), endsWith: first.term.id };
  const list = (changed) =>
    client.request('PUT /api/admin/report-cards/listings', {
      body: { changes: [{ classId, listing: changed }] },
    });
  await list(listing);
  await act(first, 'reopen', { classIds: [classId], reason: 'A wrong score' });
  expect(closedTerms()).toEqual([]);
  await act(first, 'lock');
  expect(closedTerms()).toEqual([first.term.id, last.term.id]);
  await list({ ...listing, endsWith: null });
  expect(closedTerms()).toEqual([first.term.id]);
});

test('the office counts the term that a student spent in another section', async () => {
  const { client, store } = startDemo('office');
  const [, { id, term }] = await client.request('GET /api/admin/report-cards/terms');
  const { calendar } = store.getState().confirmed.records.class[demoId('math')];
  const section = create('class', { name: 'Math 7', calendar });
  const quiz = { title: 'Quiz', type: 'quiz', totalPoints: 10, dueDate: term.start };
  const work = create('assignment', { ...quiz, classId: section.id });
  const joined = enroll(section.id, LIAM);
  client.save([
    ...[section, work, joined, setGrade(work.id, LIAM, { score: 0 })],
    update('enrollment', joined.id, { startedOn: term.start }),
    update('enrollment', enroll(demoId('math'), LIAM).id, { endedOn: term.start }),
  ]);
  const carry = (isPreview) =>
    client.request(`POST ${TERM}/students/{student}/carry`, {
      path: { id, student: LIAM },
      body: { classId: section.id, isPreview },
    });
  await expect(carry(true)).rejects.toThrow('once the term is locked');
  await client.request(`POST ${TERM}/lock`, { path: { id }, body: {} });

  const preview = await carry(true);
  expect([preview.terms.length, preview.before.percent]).toEqual([1, '0']);
  expect(preview.terms[0]).toMatchObject({ before: null, after: { passes: true } });
  expect(Number(preview.after.percent)).toBeGreaterThan(0);
  expect(await carry(false)).toEqual(preview);
  await expect(carry(true)).rejects.toThrow('already counts');
});

test('a card has not changed if another section has the same results', () => {
  startDemo('office');
  const { card } = storedCards()[0].issued;
  const [first, ...others] = card.classes;
  const moved = (more) => ({ ...card, classes: [{ ...first, id: 'other', ...more }, ...others] });
  expect(changedParts(card, moved({ name: 'Period 2', teachers: ['Bo Diaz'] }))).toEqual([]);
  expect(changedParts(card, moved({ comment: 'New' }))).toEqual([first.name]);
});
