// What a teacher is told of a guardian's language.
import type { Thread } from '@/domain/families/threads';
import { LANGUAGES } from '@/lib/language/languages';

/** 'Prefers Spanish'. Undefined for English, and for the guardian herself. */
export function preferredLanguage({ asGuardian, guardianLanguage }: Thread): string | undefined {
  if (asGuardian || guardianLanguage === 'en') return undefined;
  const language = LANGUAGES.find(({ code }) => code === guardianLanguage);
  return language && `Prefers ${language.englishName}`;
}
