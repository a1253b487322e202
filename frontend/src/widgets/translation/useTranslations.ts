// Machine translations into the page's language. The screen shows the originals meanwhile.
import { useEffect, useMemo, useReducer } from 'react';
import type { Schemas } from '@/domain/records/records';
import { useAppState, useClient } from '@/sync/hooks';
import { useLanguage } from '@/ui/useLanguage';
import { Translations, UNTRANSLATED, type Translated, type Wanted } from './Translations';

/**
 * `of(id)` is for `TranslatedText`. Where a text can be edited, also give `originals`: each id's
 * words, in the order of `ids`. An edited text then loses its translation, and gets a new one.
 */
export function useTranslations(
  kind: Schemas['TranslatedKind'],
  ids: string[],
  originals: unknown[] = [],
) {
  const client = useClient();
  const language = useLanguage()?.code ?? 'en';
  const isReachable = useAppState((state) => state.connection.isReachable);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const translations = useMemo(
    () => new Translations(client.request, kind, language),
    [client, kind, language],
  );

  // Staff write English, so only a message can be in another language.
  const isNeeded = !client.isDemo && (kind === 'message' || language !== 'en');
  const keys = new Map(ids.map((id, place) => [id, JSON.stringify([id, originals[place]])]));
  const wanted = JSON.stringify([...keys].map(([id, key]): Wanted => ({ id, key })));
  useEffect(() => {
    // `isReachable` is a dependency so that it asks again when the network is back.
    if (isNeeded) return translations.fetch(JSON.parse(wanted) as Wanted[], redraw);
  }, [translations, wanted, isNeeded, isReachable]);

  return {
    /** Whether the school has a translation server. False until something has been asked for. */
    isOn: translations.isOn === true,
    of(id: string): Translated {
      const key = keys.get(id);
      return key ? translations.of(key) : UNTRANSLATED;
    },
  };
}
