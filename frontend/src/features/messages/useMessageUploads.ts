// Uploads the files chosen for a message, one after another. Leaving the thread cancels them.
import { useEffect, useRef, useState } from 'react';
import { callOf } from '@/api/call';
import { uploadTo } from '@/api/upload';
import type { ThreadKey } from '@/domain/families/threads';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { useClient } from '@/sync/hooks';
import { errorMessage } from '@/ui/forms/errorMessage';
import { threadPath } from '@/widgets/messages/threadPath';
import { MAX_BYTES, MAX_FILES, MAX_MEGABYTES, shrunkIfLarge } from './messageFiles';

const ROUTE = 'POST /api/messages/threads/{class_id}/{student_id}/{guardian_id}/files';

type MessageFile = Schemas['MessageFile'];

export function useMessageUploads(thread: ThreadKey, onUploaded: (file: MessageFile) => void) {
  const client = useClient();
  const [progress, setProgress] = useState<{ name: string; percent: number } | null>(null);
  const [problems, setProblems] = useState<{ name: string; reason: string }[]>([]);
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  async function upload(chosen: File, signal: AbortSignal): Promise<MessageFile> {
    if (client.isDemo) throw new Error(t('The demo cannot store files.'));
    const onProgress = (percent: number) => setProgress({ name: chosen.name, percent });
    onProgress(0);
    const file = await shrunkIfLarge(chosen);
    if (file.size > MAX_BYTES) {
      throw new Error(t('A file can be at most {megabytes} MB.', { megabytes: MAX_MEGABYTES }));
    }
    const { url } = callOf(ROUTE, { path: threadPath(thread), query: { name: file.name } });
    return client.withToken((token) =>
      uploadTo<MessageFile>(url, file, { token, signal, onProgress }),
    );
  }

  /** `held` is how many files the message has already. */
  async function attach(files: File[], held: number) {
    running.current = new AbortController();
    const { signal } = running.current;
    let count = held;
    setProblems([]);
    for (const file of files) {
      try {
        if (count >= MAX_FILES) throw new Error(tooManyFiles());
        onUploaded(await upload(file, signal));
        count += 1;
      } catch (error) {
        if (signal.aborted) break;
        const reason = navigator.onLine
          ? errorMessage(error)
          : t('Files need a network connection. You can still send the text.');
        setProblems((earlier) => [...earlier, { name: file.name, reason }]);
      }
    }
    setProgress(null);
  }

  return {
    attach,
    progress,
    problems,
    cancel: () => running.current?.abort(),
    dismissProblems: () => setProblems([]),
  };
}

export function tooManyFiles(): string {
  return t('A message can have at most {max} files.', { max: MAX_FILES });
}
