// The languages that families can choose, and which of them a student's records ask for.
import languages from '../../../../data/languages.json';

export type LanguageCode = 'en' | 'es' | 'ar' | 'zh' | 'vi';

export interface LanguageInfo {
  code: LanguageCode;
  /** In the language itself. */
  name: string;
  englishName: string;
  alsoCalled: string[];
}

export const LANGUAGES = languages as LanguageInfo[];

/** Made up for tests. It is in no list, and only `?lang=qps` chooses it. */
export const TEST_LANGUAGE = 'qps';
export type PageLanguage = LanguageCode | typeof TEST_LANGUAGE;

export function isLanguage(code: unknown): code is LanguageCode {
  return LANGUAGES.some((language) => language.code === code);
}

/** What staff call it, such as 'Spanish'. */
export function englishNameOf(code: PageLanguage): string {
  return LANGUAGES.find((language) => language.code === code)?.englishName ?? code;
}

/**
 * The language to write to a contact in: her own if the record gives one, else the student's home
 * language. Both are free text, such as 'Spanish (some English)'. The server has the same rule.
 */
export function languageOn(
  contactLanguage: string | null | undefined,
  homeLanguage: string | null | undefined,
): LanguageCode {
  const text = contactLanguage?.trim() ? contactLanguage : (homeLanguage ?? '');
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  for (const [place, word] of words.entries()) {
    // Later in the text, 'en' and 'es' are more likely to be Spanish words than codes.
    const named = LANGUAGES.find(
      (language) => (place === 0 && word === language.code) || namesOf(language).includes(word),
    );
    if (named) return named.code;
  }
  return 'en';
}

function namesOf({ name, englishName, alsoCalled }: LanguageInfo): string[] {
  return [name, englishName, ...alsoCalled].map((text) => text.toLowerCase());
}
