// Prints papers that are each in a family's language, from a screen that stays in English.
import type { ReactNode } from 'react';
import { englishNameOf, type PageLanguage } from '@/lib/language/languages';
import { inWords } from '@/lib/list';
import { useNotify } from '@/ui/feedback/useNotify';
import { optionalLoads } from '@/ui/lazy/optionalLoads';
import { STAFF_LANGUAGE, type PaperLanguage } from '@/ui/print/paperLanguage';
import { usePrint } from '@/ui/print/usePrint';

export type LanguageOf = (code: PageLanguage) => PaperLanguage;

/** On a stalled network, the papers are printed in English. */
const PATIENCE_MS = 8000;

/** Null if it cannot be had. */
async function fetchLanguage(code: PageLanguage): Promise<PaperLanguage | null> {
  const loading = import('@/lib/language/load')
    .then(({ loadLanguage }) => loadLanguage(code))
    .catch(() => null);
  // A reload would lose the codes of the invitations that are to be printed.
  optionalLoads.add(loading);
  void loading.then(() => optionalLoads.delete(loading));
  const givingUp = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([loading, givingUp]);
}

export function usePrintInLanguages() {
  const print = usePrint();
  const notify = useNotify();

  async function printInLanguages(codes: PageLanguage[], draw: (of: LanguageOf) => ReactNode) {
    const wanted: PageLanguage[] = [...new Set(codes)].filter((code) => code !== 'en');
    const loaded = await Promise.all(wanted.map(fetchLanguage));
    const failed = wanted.filter((_, place) => !loaded[place]);
    if (failed.length > 0) {
      const names = inWords(failed.map(englishNameOf));
      const message = `${names} could not be loaded, so those slips are in English.`;
      notify({ message, severity: 'error' });
    }
    print(draw((code) => loaded[wanted.indexOf(code)] ?? STAFF_LANGUAGE));
  }
  return (...job: Parameters<typeof printInLanguages>) => void printInLanguages(...job);
}
