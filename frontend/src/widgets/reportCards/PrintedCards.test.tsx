// What a printed card says. Markup is enough to read it, so these need no DOM.
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import type { CardCopy } from '@/domain/reportCards/cardWords';
import { PrintedCards } from './PrintedCards';
import { sampleCard, sampleClass, sampleIssue, sampleTerm } from './testing/sampleCard';

function textOf(copy: CardCopy): string {
  const markup = renderToStaticMarkup(<PrintedCards cards={[copy]} />);
  return markup.replace(/<style.*?<\/style>|<[^>]+>/gs, ' ').replace(/\s+/g, ' ');
}

test('a card says whether it is issued, corrected or replaced', () => {
  const card = sampleCard();
  expect(textOf({ card })).toContain('Printed ');
  expect(textOf({ card, isPreview: true })).toContain('Preview: not issued');
  const issued = sampleIssue({ version: 2, reason: 'A late test.', isReplaced: true });
  const text = textOf({ card, issued });
  expect(text).toContain('Replaced: a later version');
  expect(text).toContain('Corrected card, version 2: A late test.');
  expect(text).toMatch(/Issued Jan 2\d, 2027 · Version 2/);
});

test('a card has only the columns and sections that it needs', () => {
  expect(textOf({ card: sampleCard() })).toContain('Class Quarter 1 Quarter 2 Biology');
  const classes = [sampleClass({ terms: [], finalGrade: sampleTerm('B', '88').grade })];
  const off = { percentages: false, comments: false, key: false, signature: false };
  const sections = { ...sampleCard().sections, ...off };
  const text = textOf({ card: sampleCard({ terms: [], classes, sections }) });
  expect(text).toContain('Class Grade Biology Dana Rivera B ');
  expect(text).not.toMatch(/88|good questions|Key|Signature/);
});

test('the key names classes only where their scales differ', () => {
  const alike = ['Art', 'Biology', 'Civics'].map((name) => sampleClass({ name }));
  expect(textOf({ card: sampleCard({ classes: alike }) })).toContain('Key Grades A from 90%');
  const letters = [
    { letter: 'S', from: 70 },
    { letter: 'U', from: 0 },
  ];
  const classes = [...alike, sampleClass({ name: 'Drama', letters })];
  expect(textOf({ card: sampleCard({ classes }) })).toContain(
    'Grades (Drama) S from 70% U below 70% Grades (other classes) A from 90%',
  );
});
