// Fetches a language. The page stays in its own.
import catalogs from 'virtual:catalogs';
import { TEST_LANGUAGE, type PageLanguage } from './languages';
import { createTranslator, type Catalog, type Translator } from './translator';

const ENGLISH: Catalog = { pluralForms: 'nplurals=2; plural=(n != 1);', messages: {} };

/** Rejects when the catalog cannot be fetched. */
export async function loadLanguage(code: PageLanguage): Promise<Translator> {
  // Every catalog has the same messages, so any of them tells the test language which there are.
  const file = await catalogs[code === TEST_LANGUAGE ? 'es' : code]?.();
  return createTranslator(code, file?.default ?? ENGLISH);
}
