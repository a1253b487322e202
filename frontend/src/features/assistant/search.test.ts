// The search against the real manual. A model that had not seen the manual wrote the two sets of
// questions, and their acceptable sections are model-labelled. Both have been used in tuning.
import { describe, expect, test } from 'vitest';
import setA from './questions/a.json';
import setB from './questions/b.json';
import { search, type Asker } from './search';

function find(question: string, asker: Asker) {
  const { passages, isSure } = search(question, asker);
  return { isSure, found: passages.map(({ topic, section }) => `${topic.name}/${section.slug}`) };
}

test('a term’s grade leads to the term picker', () => {
  expect(find('term grade', 'teacher').found).toContain(
    'grades/show-another-term-or-the-whole-year',
  );
});

// The thresholds leave room for a few sections to be renamed or reworded.
describe('over both sets of questions', () => {
  const outcomes = [...setA, ...setB].map(({ role, question, sections }) => {
    const { isSure, found } = find(question, role as Asker);
    const shown = isSure ? found.slice(0, 1) : found;
    const isRight = sections.some((section) => shown.includes(section));
    return { question, isSure, isRight, hasAnswer: sections.length > 0, shown };
  });
  const answerable = outcomes.filter(({ hasAnswer }) => hasAnswer);

  test('it seldom quotes a wrong section', () => {
    const wrong = outcomes.filter(({ isSure, isRight }) => isSure && !isRight);
    expect(wrong.length, JSON.stringify(wrong, null, 2)).toBeLessThanOrEqual(4);
  });

  test('the right section is nearly always quoted or offered', () => {
    const missed = answerable.filter(({ isRight }) => !isRight);
    expect(missed.length / answerable.length, JSON.stringify(missed, null, 2)).toBeLessThan(0.12);
  });

  test('it does not hide behind three titles', () => {
    const quoted = answerable.filter(({ isSure, isRight }) => isSure && isRight);
    expect(quoted.length / answerable.length).toBeGreaterThan(0.4);
  });

  test('what the manual does not cover is often handed straight to support', () => {
    const uncovered = outcomes.filter(({ hasAnswer }) => !hasAnswer);
    const handedOver = uncovered.filter(({ shown }) => shown.length === 0);
    expect(handedOver.length / uncovered.length).toBeGreaterThan(0.45);
  });
});

test.each<[Asker, string, string]>([
  ['teacher', 'Can I drop the lowest quiz?', 'grades/drop'],
  ['teacher', 'set up weighted catagories', 'grades/weight'],
  ['teacher', 'reprot card comments', 'finals/write-report-card'],
  ['teacher', 'need sub plans for tomorrow', 'lessons/leave-a-packet'],
  ['parent', 'My son is sick today, how do I tell the school?', 'for-families/tell-the-school'],
  [
    'parent',
    'my daughter will be absent for a dentist appointment',
    'for-families/tell-the-school',
  ],
  ['visitor', "I can't log in", 'faq/what-if-i-forgot'],
  ['visitor', 'I forgot my password', 'faq/what-if-i-forgot'],
])('a %s who asks "%s" is quoted %s', (asker, question, expected) => {
  const { isSure, found } = find(question, asker);
  expect(found[0]).toContain(expected);
  expect(isSure).toBe(true);
});

test.each<[Asker, string, string]>([
  ['teacher', 'snow day', 'lessons/'],
  ['administrator', 'snow day', 'school-settings/'],
  ['teacher', 'missing work', 'grades/|student-page/|special-education/'],
  ['teacher', 'Which kids are flunking?', 'special-education/see-who-needs'],
  ['teacher', 'which pupils are not passing', 'special-education/see-who-needs'],
  ['administrator', 'Which kids are flunking?', 'reports/list-the'],
  ['parent', 'Is my kid flunking?', 'for-families/see-your'],
  ['parent', 'missing work', 'for-families/'],
])('a %s who asks "%s" is sent first to %s', (asker, question, topics) => {
  expect(find(question, asker).found[0]).toMatch(new RegExp(`^(${topics})`));
});

test('a parent is offered nothing that only staff can do', () => {
  for (const { question } of [...setA, ...setB]) {
    for (const { section } of search(question, 'parent').passages) {
      expect(section.readers, question).toContain('parent');
    }
  }
});

test('the office is offered nothing that only a teacher or an administrator can do', () => {
  for (const { question } of [...setA, ...setB]) {
    for (const { section } of search(question, 'office').passages) {
      expect(section.readers.join(' '), question).toMatch(/office|parent/);
    }
  }
});
