import { expect, test } from 'vitest';
import type { Schemas } from '../records/records';
import { cardDifferences } from './differences';
import { DEFAULT_CARD_SETTINGS } from './settings';

const term = (grade: Schemas['CardGrade']) => ({
  grade,
  conduct: null,
  effort: null,
  isCarried: false,
});
const standard = (name: string, level: number) => ({
  code: null,
  name,
  strand: null,
  scale: 0,
  levels: [level],
});
const BIOLOGY: Schemas['CardClass'] = {
  id: 'biology',
  name: 'Biology',
  teachers: ['Dana Rivera'],
  leftOn: null,
  credits: null,
  terms: [term({ letter: 'B', percent: '88.0', passes: true })],
  finalGrade: null,
  comment: null,
  finalComment: null,
  attendance: null,
  standards: [standard('Cells', 2), standard('Genes', 3)],
  scales: [],
  letters: [],
  result: null,
};
const CARD: Schemas['ReportCard'] = {
  school: { name: 'Sample School', letterhead: '', logoId: null },
  year: '2026–27',
  terms: [{ id: 'q1', name: 'Q1', start: '2026-08-24', end: '2026-10-23' }],
  student: { name: 'Maya Chen', sisId: '7', gradeLevel: '10' },
  sections: DEFAULT_CARD_SETTINGS.sections,
  classes: [BIOLOGY],
  attendance: null,
  termGpa: null,
  yearGpa: null,
  ratings: [],
  message: '',
};

const after = (changes: Partial<typeof CARD>) =>
  cardDifferences(CARD, { ...CARD, ...changes }).map((it) => [
    it.part,
    it.what,
    it.before,
    it.after,
  ]);
const inBiology = (changes: Partial<typeof BIOLOGY>) =>
  after({ classes: [{ ...BIOLOGY, ...changes }] });

test('a card does not differ from itself', () => {
  expect(after({})).toEqual([]);
});

test('a grade, a comment and a level each show their old and new value', () => {
  const standards = [standard('Cells', 4), standard('Genes', 3)];
  expect(inBiology({ terms: [term({ mark: 'incomplete' })], comment: 'Ill.', standards })).toEqual([
    ['Biology', 'Q1 grade', 'B (88.0%)', 'Incomplete'],
    ['Biology', 'Q1 level in Cells', '2', '4'],
    ['Biology', 'Comment', null, 'Ill.'],
  ]);
});

test('a new title is one difference', () => {
  expect(inBiology({ name: 'Life Science' })).toEqual([
    ['Life Science', 'Title', 'Biology', 'Life Science'],
  ]);
});

test('a move to another section is one difference, and a changed grade another', () => {
  const terms = [{ ...BIOLOGY.terms[0], isCarried: true }] as typeof BIOLOGY.terms;
  expect(inBiology({ id: 'other', name: 'Biology B', teachers: ['Bo Diaz'], terms })).toEqual([
    ['Biology B', 'Section', 'Biology (Dana Rivera)', 'Biology B (Bo Diaz)'],
  ]);
  const passed = { id: 'other', terms: [term({ mark: 'pass' })] };
  expect(inBiology(passed).slice(1)).toEqual([['Biology', 'Q1 grade', 'B (88.0%)', 'Pass']]);
  expect(inBiology({ ...passed, name: 'Art' }).filter(([, what]) => what === 'Q1 grade')).toEqual([
    ['Biology', 'Q1 grade', 'B (88.0%)', null],
    ['Art', 'Q1 grade', null, 'Pass'],
  ]);
});

test('a logo and a section count, and so does what has no words of its own', () => {
  const sections = { ...CARD.sections, signature: false };
  expect(after({ school: { ...CARD.school, logoId: 'new' }, sections })).toEqual([
    ['School', 'Logo', null, 'The new logo'],
    ['Sections', 'Signature line', 'Shown', 'Left off'],
  ]);
  expect(inBiology({ standards: BIOLOGY.standards.toReversed() })).toHaveLength(1);
});
