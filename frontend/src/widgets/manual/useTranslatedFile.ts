// Fetches something long, such as the manual, once the page is in a language other than English.
import { useEffect, useState } from 'react';
import type { PageLanguage } from '@/lib/language/languages';
import { useLanguage } from '@/ui/useLanguage';

/** Null in English, and undefined while it is on its way. `load` must not change between draws. */
export function useTranslatedFile<File>(
  load: (language: PageLanguage) => Promise<File>,
): File | 'failed' | null | undefined {
  const language = useLanguage()?.code;
  const [loaded, setLoaded] = useState<Record<string, File | 'failed'>>({});

  useEffect(() => {
    if (!language) return;
    void load(language)
      .catch(() => 'failed' as const)
      .then((file) => setLoaded((others) => ({ ...others, [language]: file })));
  }, [language, load]);

  return language ? loaded[language] : null;
}
