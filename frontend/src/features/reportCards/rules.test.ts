// The page's rules: where it starts, what it says happened, and that a printout is never short.
import { expect, test } from 'vitest';
import type { ClosingClass, ReportTerm } from './api';
import { lockQuestion, remindOutcome } from './closing/words';
import { readCards, type IssuedCard } from './issued/readCards';
import { issueOutcome, issueQuestion } from './issuing/words';
import { startingTerm } from './startingTerm';
import { byGrade, withLabels } from './students';

function term(name: string, start: string, end: string): ReportTerm {
  const dates = { id: name, name, start, end };
  return { id: name, term: dates, year: '2026–27', isOfThisYear: true, isLast: false, issued: 0 };
}
const FALL = term('Fall', '2026-08-24', '2026-12-18');
const SPRING = { ...term('Spring', '2027-01-04', '2027-06-04'), isLast: true };

test.each([
  ['2026-08-01', 0, 'Fall'],
  ['2026-12-28', 90, 'Fall'],
  ['2027-01-08', 0, 'Fall'],
  ['2027-01-08', 90, 'Spring'],
  ['2027-02-01', 0, 'Spring'],
  ['2027-08-01', 0, 'Spring'],
])('on %s, with %i cards for the fall, the page opens on %s', (today, issued, name) => {
  expect(startingTerm([{ ...FALL, issued }, SPRING], today)?.id).toBe(name);
});

test('just after the rollover it opens on the old year’s last term', () => {
  const terms = [term('Next', '2027-08-23', '2027-12-17'), { ...SPRING, isOfThisYear: false }];
  expect(startingTerm(terms, '2027-06-10')?.id).toBe('Spring');
});

test('locking early says so, and names the unfinished and the empty classes', () => {
  const classes = [
    { name: 'Art', teachers: ['Tess'], state: 'open', isEmpty: false },
    { name: 'Band', teachers: [], state: 'open', isEmpty: true },
    { name: 'Math', teachers: ['Omar'], state: 'complete', isEmpty: false },
  ] as ClosingClass[];
  const { title, message, lists } = lockQuestion(FALL, classes, '2026-12-18');
  expect(title).toBe('Lock Fall in 2 classes?');
  expect(message).toContain('Fall has not ended');
  expect(lists?.map(({ lines }) => lines)).toEqual([['Art (Tess)'], ['Band (No teacher)']]);
});

test('the last term warns of missing credits', () => {
  const issue = { term: SPRING, today: '2027-06-10', ready: 2, heldBack: 0, hasCredits: false };
  expect(issueQuestion(issue).message).toContain('No class has credits');
  expect(issueQuestion({ ...issue, hasCredits: true }).message).not.toContain('credits');
  expect(issueQuestion({ ...issue, term: FALL }).message).not.toContain('credits');
});

test('the question names the students whose cards are empty', () => {
  const issue = { term: FALL, today: '2027-01-10', ready: 2, heldBack: 0, hasCredits: true };
  expect(issueQuestion({ ...issue, blank: ['Ana'] }).lists).toEqual([
    { heading: '1 card has no grade, level or comment', lines: ['Ana'] },
  ]);
});

test('an outcome says only what happened', () => {
  expect(remindOutcome({ teachers: [], byMail: true, withoutTeacher: ['Band'] }).lines).toEqual([
    'Nobody was reminded.',
    'No active teacher to remind: Band',
  ]);
  const told = { studentsReached: 2, guardiansMailed: 0 };
  const none = { issued: 0, heldBack: 0, unchanged: 0, laterCorrected: 0, laterHeldBack: 0, told };
  expect(issueOutcome({ ...none, issued: 3, heldBack: 1 }, 'issued').lines).toEqual([
    '3 cards issued.',
    '1 card is held back.',
    '2 families can read it in the app. No email was sent. 1 family needs it on paper.',
  ]);
  expect(issueOutcome({ ...none, unchanged: 1 }, 'corrected').lines).toEqual([
    'No card was corrected.',
    'Nothing differed on 1 card.',
  ]);
  const later = issueOutcome(
    { ...none, issued: 2, laterCorrected: 2, laterHeldBack: 1 },
    'corrected',
  );
  expect([later.severity, ...later.lines.slice(1, 3)]).toEqual([
    'warning',
    '2 cards of later terms were corrected too.',
    expect.stringContaining('1 card of a later term is held back'),
  ]);
});

test('students go by grade, and only namesakes carry their ID', () => {
  const students = withLabels([
    { name: 'Ana', sisId: '1', gradeLevel: null },
    { name: 'Ana', sisId: '2', gradeLevel: '10' },
    { name: 'Bo', sisId: '3', gradeLevel: '9' },
  ]);
  const labels = byGrade(students).flatMap(({ rows }) => rows.map(({ label }) => label));
  expect(labels).toEqual(['Bo', 'Ana (ID 2)', 'Ana (ID 1)']);
});

test('a failed batch prints nothing, and a retry fetches only the rest', async () => {
  const ids = Array.from({ length: 250 }, (_, place) => String(place));
  const sizes: number[] = [];
  const read = (some: string[]) =>
    sizes.push(some.length) === 2
      ? Promise.reject(new Error('Offline'))
      : Promise.resolve(some.map((id) => ({ id }) as IssuedCard));
  const fetched = new Map<string, IssuedCard>();
  const { signal } = new AbortController();
  const reading = { ids, fetched, read, onProgress: () => undefined, signal };

  await expect(readCards(reading)).rejects.toThrow('Offline');
  expect((await readCards(reading)).map(({ issued }) => issued.id)).toEqual(ids);
  expect(sizes).toEqual([100, 100, 100, 50]);

  fetched.set('7', { id: '7', isReplaced: true } as IssuedCard);
  await expect(readCards(reading)).rejects.toThrow('has changed');
});
