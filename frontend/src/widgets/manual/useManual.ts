// The manual in the page's language. Only lazily loaded code may import this file.
import { TOPICS } from '@/domain/manual/topics';
import { loadManual, type Manual } from '@/domain/manual/translation';
import { useTranslatedFile } from './useTranslatedFile';

type ShownManual = Manual & { hasFailed?: boolean };

const ENGLISH: ShownManual = { language: 'en', topics: TOPICS };
const FAILED: ShownManual = { ...ENGLISH, hasFailed: true };

/** Undefined while a translation is on its way. One that cannot be fetched gives the English. */
export function useManual(): ShownManual | undefined {
  const translation = useTranslatedFile(loadManual);
  if (translation === null) return ENGLISH;
  return translation === 'failed' ? FAILED : translation;
}
