import { expect, test } from 'vitest';
import { checkedChildren, toggled } from './choices';
import { pilesOf } from './piles';
import { previewOf } from './preview';

const child = (name, more = {}) => ({
  id: name,
  name,
  gradeLevel: null,
  relationship: null,
  isOnRoster: false,
  ...more,
});
const adult = (children, more = {}) => ({
  id: 'pat',
  name: 'Pat',
  language: 'en',
  children,
  ...more,
});
const names = (children) => children.map(({ name }) => name);
const atFirst = (someone) => names(checkedChildren(someone, new Map()));
const MOTHER = { relationship: 'Mother' };
const ROSTER = { isOnRoster: true };

test('only a parent’s or guardian’s child starts checked, and none with a custody note', () => {
  const children = [
    child('Ana', MOTHER),
    child('Ben', ROSTER),
    child('Cy', { relationship: 'Grandmother' }),
    child('Di'),
    child('Ed', { ...MOTHER, hasCustodyNote: true }),
    child('Flo', { ...MOTHER, mayPickUp: false }),
  ];
  expect(atFirst(adult(children))).toEqual(['Ana', 'Ben']);
  expect(atFirst(adult(children, { invitedUntil: '2030-01-01T00:00:00Z' }))).toEqual([]);
});

test('the roster’s children go together, so a sibling never brings in a custody note unseen', () => {
  const [ana, ben] = [child('Ana', ROSTER), child('Ben', { ...ROSTER, hasCustodyNote: true })];
  const pat = adult([ana, ben, child('Cy', MOTHER)]);
  expect(atFirst(pat)).toEqual(['Cy']);
  expect(names(toggled(pat, [], ana))).toEqual(['Ana', 'Ben']);
  expect(toggled(pat, [ana, ben], ben)).toEqual([]);
  // Ben came onto the roster after Ana was checked.
  expect(checkedChildren(pat, new Map([['pat', ['Ana']]]))).toEqual([]);
});

test('the preview counts emails and slips, and names whoever is no parent or has a note', () => {
  const invitees = [
    adult([child('Ana', { ...MOTHER, hasCustodyNote: true })], { email: 'pat@home.test' }),
    adult([child('Ana', { relationship: 'Aunt' })], { name: 'Lu', language: 'es' }),
  ];
  const { title, lists } = previewOf(invitees, invitees, true);
  expect(title).toBe('Invite 2 adults for 1 student?');
  expect(lists.map(({ lines }) => lines)).toEqual([
    ['1 email', '1 slip to print, for those with no address', '1 in English, 1 in Spanish'],
    ['Pat, for Ana: custody note', 'Lu, for Ana: Aunt'],
    ['Lu: Ana’s record has a custody note'],
  ]);
});

test('a slip goes home once, with the oldest child or the one in the invited grade level', () => {
  const families = [
    [child('Zoe', { gradeLevel: '10' }), child('Ana', { gradeLevel: '2' })],
    [child('Ben', { gradeLevel: '10' })],
    [child('Cy')],
  ].map((children) => ({ adult: adult(children) }));
  const piles = (level) =>
    pilesOf(families, level).map(({ title, slips }) => [
      title,
      ...slips.map((it) => it.carrier.name),
    ]);
  expect(piles('')).toEqual([
    ['Grade 10', 'Ben', 'Zoe'],
    ['No grade level', 'Cy'],
  ]);
  expect(piles('2')[0]).toEqual(['Grade 2', 'Ana']);
});
