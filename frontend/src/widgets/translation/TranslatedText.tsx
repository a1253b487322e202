// What someone wrote, in the reader's language if there is a translation. The original is a tap away.
import { useState, type ReactNode } from 'react';
import { useLanguage } from '@/ui/useLanguage';
import { TranslationNote } from './TranslationNote';
import type { Translated } from './Translations';

interface TranslatedTextProps {
  /** From `useTranslations(…).of(id)`. */
  translation: Translated;
  /** The originals. Only homework and assignments have a title. */
  text: string;
  title?: string;
  /** Lays out whichever words are showing. Without it, the text is shown as it was typed. */
  children?: (shown: { title: string; text: string }) => ReactNode;
}

export function TranslatedText({ translation, text, title = '', children }: TranslatedTextProps) {
  const language = useLanguage();
  const [wantsOriginal, setWantsOriginal] = useState(false);
  const hasTranslation = translation.from !== undefined;
  const isTranslated = hasTranslation && !wantsOriginal;
  const shown = isTranslated
    ? { title: translation.title ?? title, text: translation.text ?? text }
    : { title, text };

  return (
    <>
      <div
        lang={isTranslated ? (language?.tag ?? 'en') : translation.from}
        dir={isTranslated ? (language?.direction ?? 'ltr') : 'auto'}
        style={children ? undefined : { whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
      >
        {children ? children(shown) : shown.text}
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
