// The language for which a guardian wants an interpreter. It is stored as the teacher will read it.
import { LANGUAGES } from '@/lib/language/languages';
import { translator } from '@/lib/words';

/** 'Spanish' for 'Español'. A language that the app does not have stays as it was typed. */
export function forTeacher(typed: string): string {
  const known = LANGUAGES.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  return known?.englishName ?? typed;
}

/** 'Español' for 'Spanish', on a page in Spanish. */
export function forGuardian(stored: string): string {
  const own = pageLanguage();
  return own?.englishName === stored ? own.name : stored;
}

/** The page's language, or else the first on the child's record, unless that is English. */
export function likelyLanguage(onRecord: (string | null | undefined)[]): string {
  const recorded = onRecord.find((language) => language?.trim()) ?? '';
  return pageLanguage()?.name ?? (/^en(glish)?$/i.test(recorded.trim()) ? '' : recorded);
}

function pageLanguage() {
  return LANGUAGES.find(({ code }) => code === translator?.code);
}
