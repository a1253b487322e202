// What someone wrote, in the reader's language if there is a translation. The original is a tap away.
import { useState } from 'react';
import { withPhonesInOrder } from '@/lib/numbers';
import { useLanguage } from '@/ui/useLanguage';
import { TranslationNote } from './TranslationNote';
import type { Translated } from './Translations';

interface TranslatedTextProps {
  /** From `useTranslations(…).of(id)`. */
  translation: Translated;
  /** The original. */
  text: string;
}

export function TranslatedText({ translation, text }: TranslatedTextProps) {
  const language = useLanguage();
  const [wantsOriginal, setWantsOriginal] = useState(false);
  const hasTranslation = translation.from !== undefined;
  const isTranslated = hasTranslation && !wantsOriginal;
  const shown = isTranslated ? (translation.text ?? text) : text;

  return (
    <>
      <div
        lang={isTranslated ? (language?.tag ?? 'en') : translation.from}
        dir={isTranslated ? (language?.direction ?? 'ltr') : 'auto'}
        style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
      >
        {withPhonesInOrder(shown)}
      </div>
      <TranslationNote
        hasTranslation={hasTranslation}
        isUnavailable={translation.isUnavailable}
        wantsOriginal={wantsOriginal}
        onChange={setWantsOriginal}
      />
    </>
  );
}
