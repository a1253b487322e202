import { afterEach, expect, it } from 'vitest';
import { loadLanguage } from '@/lib/language/load';
import { setTranslator } from '@/lib/words';
import { explain } from './explanation';
import { gradeSentence } from './gradeSentence';
import { whatItTakes } from './reaching';

afterEach(() => setTranslator(null));

const work = (title, score, more = {}) => ({
  title,
  score,
  category: 'quiz',
  term: 0,
  totalPoints: 30,
  mark: null,
  daysLate: 0,
  ...more,
});
const attempts = [
  { score: 16, date: '2026-10-05' },
  { score: 29, date: '2026-10-12' },
];
const WORK = [
  work('Cells', null, { mark: 'missing' }),
  work('Genes', 26.5, { daysLate: 2 }),
  work('Plants', 3, { mark: 'excused' }),
  work('Birds', 24, { attempts }),
  work('Bonus', 2, { totalPoints: 0 }),
  work('Exam', 1100.5, { category: 'test', totalPoints: 1200 }),
  work('Fungi', 22, { term: 1 }),
  work('Moss', null),
];
const RULES = {
  decimals: 1,
  floorPercent: 50,
  late: { percentPerDay: 10 },
  retakes: { counts: 'highest', capPercent: 80 },
  categories: [
    { id: 'quiz', name: 'Quiz', weight: 30, dropLowest: 1 },
    { id: 'test', name: 'Unit tests', weight: 60, dropLowest: 0 },
    { id: 'project', name: 'Project', weight: 10, dropLowest: 0 },
  ],
};
const TERMS = [
  { name: 'Fall', override: null },
  { name: 'Spring', override: 71.5 },
];
const course = (rules) => ({
  rules: { ...RULES, ...rules },
  terms: TERMS,
  override: null,
  work: WORK,
});

/** Every sentence and cell, for the year and for each term. */
function allText(given) {
  const explained = [null, 0, 1].flatMap((term) => [
    gradeSentence(given, term),
    ...explain(given, term).flatMap(({ lines, table }) => [
      ...lines,
      ...(table?.rows.flat() ?? []),
      ...(table?.total ?? []),
    ]),
  ]);
  return [...explained, ...whatItTakes(given, { letter: 'B', from: 80 })];
}

const figuresIn = (text) => text.match(/\d+([.,]\d+)*%?/g) ?? [];

it.each([
  { method: 'average' },
  { method: 'points' },
  { method: 'weighted' },
  { method: 'weighted', termWeights: [40, 60] },
])('gives the same figures in Spanish as in English, under %j', async (rules) => {
  const english = allText(course(rules));
  setTranslator(await loadLanguage('es'));
  const spanish = allText(course(rules));

  expect(spanish[0]).toMatch(/^Esta calificación es/);
  expect(english.flatMap(figuresIn).length).toBeGreaterThan(50);
  expect(spanish.map(figuresIn)).toEqual(english.map(figuresIn));
});

it('translates a built-in category, and leaves one that the teacher named', async () => {
  setTranslator(await loadLanguage('es'));
  const [{ table }] = explain(course({ method: 'points' }));
  expect(table.rows.map(([name]) => name)).toEqual(['Prueba corta', 'Unit tests']);
});
