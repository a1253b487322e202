// The draft of a message in a thread. Its text, files and id last as long as the tab, so sending it
// again after a failure or a reload cannot make a second message.
import { use, useRef, useState } from 'react';
import { newId } from '@/lib/ids';
import { useSuggestion } from '@/sync/useSuggestion';
import { draftStorageKey, readDraft, writeDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import type { Draft } from '@/widgets/messages/waiting/MessageQueue';

function stored(key: string, suggested = ''): Draft {
  const { id, body, files } = readDraft(key);
  if (typeof id !== 'string' || typeof body !== 'string') {
    return { id: newId(), body: suggested, files: [] };
  }
  return { id, body, files: Array.isArray(files) ? (files as Draft['files']) : [] };
}

export function isBlank({ body, files }: Draft): boolean {
  return body.trim() === '' && files.length === 0;
}

export function useMessageDraft(threadId: string) {
  const key = draftStorageKey(use(DraftScope), `message:${threadId}`);
  const suggestion = useSuggestion();
  const [draft, setDraft] = useState(() => stored(key, suggestion?.body));
  // An upload finishes after she has typed more.
  const latest = useRef(draft);

  function change(changes: (now: Draft) => Partial<Draft>) {
    const next = { ...latest.current, id: newId(), ...changes(latest.current) };
    latest.current = next;
    setDraft(next);
    const isEmpty = next.body === '' && next.files.length === 0;
    writeDraft(key, next, isEmpty ? [] : ['id', 'body', 'files']);
  }

  /** Alone in the box it keeps its id, since it may have arrived with only the answer lost. */
  function takeBack({ id, body, files }: Draft) {
    change((now) => {
      if (isBlank(now)) return { id, body, files };
      const both = [body, now.body].filter(Boolean).join('\n\n');
      return { body: both, files: [...files, ...now.files] };
    });
  }

  return { draft, change, takeBack };
}

export type DraftControls = ReturnType<typeof useMessageDraft>;
