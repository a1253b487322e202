// The default legal texts, and their translations, which are fetched only when chosen.
import { TEST_LANGUAGE, type PageLanguage } from '@/lib/language/languages';
import { disguiseMarkdown } from '@/lib/language/testLanguage';
import privacy from './privacy.md?raw';
import terms from './terms.md?raw';

export const ENGLISH_TEXTS = { privacy, terms };
export type LegalTexts = typeof ENGLISH_TEXTS;

const FILES = import.meta.glob<string>('./translations/*.md', { query: '?raw', import: 'default' });

async function loadText(name: keyof LegalTexts, language: PageLanguage): Promise<string> {
  if (language === TEST_LANGUAGE) return disguiseMarkdown(ENGLISH_TEXTS[name]);
  const load = FILES[`./translations/${name}.${language}.md`];
  if (!load) throw new Error(`There is no ${name}.${language}.md.`);
  return load();
}

export async function loadLegalTexts(language: PageLanguage): Promise<LegalTexts> {
  const [privacy, terms] = await Promise.all([
    loadText('privacy', language),
    loadText('terms', language),
  ]);
  return { privacy, terms };
}
