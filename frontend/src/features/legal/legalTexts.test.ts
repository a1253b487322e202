// The translations of the legal texts keep up with the English.
import { expect, test } from 'vitest';
import { LANGUAGES } from '@/lib/language/languages';
import { ENGLISH_TEXTS, loadLegalTexts } from './legalTexts';

/** Its headings, list items and paragraphs, without their words. */
function outline(markdown: string): string[] {
  const lines = markdown.split('\n').filter((line) => line.trim() !== '');
  return lines.map((line) => /^(##|-) /.exec(line)?.[1] ?? 'paragraph');
}

const OTHER_LANGUAGES = LANGUAGES.map(({ code }) => code).filter((code) => code !== 'en');

test.each(OTHER_LANGUAGES)('%s has each part that the English has', async (code) => {
  const { privacy, terms } = await loadLegalTexts(code);
  expect(outline(privacy)).toEqual(outline(ENGLISH_TEXTS.privacy));
  expect(outline(terms)).toEqual(outline(ENGLISH_TEXTS.terms));
});
