import { expect, test } from 'vitest';
import { withName, withoutName } from '@/domain/gradebook/commentBank';
import { rulesOf } from '@/domain/grading/rules';
import type { Class } from '@/domain/records/records';
import { readFinal } from './finalEntry';
import { periodFor, whyReadOnly } from './period';

const terms = [
  { id: 'fall', name: 'Fall', start: '2026-09-01', end: '2026-12-18' },
  { id: 'spring', name: 'Spring', start: '2026-12-19', end: '2027-06-10' },
];
const art = { name: 'Art', calendar: { terms, daysOff: [] } } as unknown as Class;
const rules = rulesOf(art);

test.each([
  ['87', 87, null],
  ['87.5%', 87.5, null],
  ['b+', 88, null],
  ['0', 0, null],
  ['Inc', null, 'incomplete'],
  ['no  pass', null, 'noPass'],
  [' ', null, null],
])('a final of %s is read', (text, percent, mark) => {
  expect(readFinal(text, rules)).toEqual({ values: { percent, mark } });
});

test.each(['201', '-3', '8.125', 'ex', 'm', 'good'])('a final of %s is refused', (text) => {
  expect(readFinal(text, rules)).toHaveProperty('problem');
});

test('a letter of the class’s scale wins over a mark’s abbreviation', () => {
  const letters = [
    { letter: 'P', from: 70 },
    { letter: 'N', from: 0 },
  ];
  expect(readFinal('p', { ...rules, letters })).toMatchObject({ values: { percent: 85 } });
  expect(readFinal('pass', { ...rules, letters })).toMatchObject({ values: { mark: 'pass' } });
});

test('the sheet opens on a term that has just ended, until it is complete', () => {
  expect(periodFor(art, '', '2026-12-22').id).toBe('fall');
  expect(periodFor({ ...art, lockedTerms: ['fall'] }, '', '2026-12-22').id).toBe('spring');
  expect(periodFor(art, '', '2027-03-01').id).toBe('spring');
  expect(periodFor({ ...art, calendar: null }, 'fall', '2027-03-01').id).toBeNull();
});

test('the whole course locks when the school locks the last term', () => {
  const course = periodFor(art, 'course', '2027-06-11');
  const complete = { ...art, lockedTerms: ['fall', 'spring'], closedTerms: ['fall'] };
  expect(whyReadOnly(complete, course)).toBeNull();
  expect(whyReadOnly({ ...complete, closedTerms: ['spring'] }, course)).toContain('reopen Spring');
});

test.each([
  [{ name: 'Samuel Lee', preferredName: 'Sam Lee' }, 'Sam'],
  [{ name: 'Mary Ann Cho', givenName: 'Mary Ann' }, 'Mary Ann'],
  [{ name: 'Ruiz, Ana' }, 'Ana'],
  [{ name: 'Tom King, Jr.' }, 'Tom'],
])('a saved comment names %o', (student, name) => {
  expect(withName('{name} works hard.', student)).toBe(`${name} works hard.`);
});

test('only whole names are turned back into {name}', () => {
  expect(withoutName('Will will visit Willow. Will Ng’s art', { name: 'Will Ng' })).toBe(
    '{name} will visit Willow. {name}’s art',
  );
});
