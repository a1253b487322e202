// Tells a teacher which language the guardian prefers, and whether her words are translated.
import type { Thread } from '@/domain/families/threads';
import { useClient } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { preferredLanguage } from './preferredLanguage';
import { useIsTranslationOnQuery } from './threadApi';

export function LanguageNote({ thread }: { thread: Thread }) {
  const prefers = preferredLanguage(thread);
  const { isDemo } = useClient();
  const { data: isOn } = useIsTranslationOnQuery(undefined, { skip: !prefers || isDemo });
  if (!prefers) return null;
  return (
    <Caption>
      {prefers}
      {isOn === true && '. Reads a machine translation of your messages, when one is available.'}
      {isOn === false && '. Your messages are not translated.'}
    </Caption>
  );
}
