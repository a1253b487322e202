// The box to write in. The words stay in it until the queue or the server has them.
import SendOutlined from '@mui/icons-material/SendOutlined';
import { Alert, Box, Button, TextField } from '@mui/material';
import { useState, type KeyboardEvent, type RefObject, type SyntheticEvent } from 'react';
import { awaitsTeacher, type Thread } from '@/domain/families/threads';
import { t } from '@/lib/words';
import { errorMessage } from '@/ui/forms/errorMessage';
import { useMessageQueue } from '@/widgets/messages/waiting/useMessageQueue';
import { AttachButtons } from './AttachButtons';
import { DraftFiles } from './DraftFiles';
import { MAX_FILES } from './messageFiles';
import { QuietNote } from './QuietNote';
import { isBlank, type DraftControls } from './useMessageDraft';
import { tooManyFiles, useMessageUploads } from './useMessageUploads';

interface ComposerProps extends Pick<DraftControls, 'draft' | 'change'> {
  thread: Thread;
  inputRef: RefObject<HTMLTextAreaElement | null>;
}

export function Composer({ thread, draft, change, inputRef }: ComposerProps) {
  const { queue, isDelayed, sendUnstored } = useMessageQueue();
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string | null>(null);
  const uploads = useMessageUploads(thread, (file) =>
    change(({ files }) => ({ files: [...files, file] })),
  );
  const isBusy = isSending || uploads.progress !== null;

  async function send() {
    // Taking a message back into a box that has files can make too many.
    if (draft.files.length > MAX_FILES) throw new Error(tooManyFiles());
    if (!queue.add(thread, draft)) {
      // The browser has no room to keep it.
      setSending(true);
      await sendUnstored({ ...draft, thread }).finally(() => setSending(false));
    }
    change(() => ({ body: '', files: [] }));
    uploads.dismissProblems();
    inputRef.current?.focus();
  }

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isBlank(draft) || isBusy) return;
    setFailure(null);
    send().catch((error: unknown) => setFailure(errorMessage(error)));
  }

  function submitOnShortcut(event: KeyboardEvent) {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) submit(event);
  }

  return (
    <form onSubmit={submit}>
      {awaitsTeacher(thread) && (
        <Alert severity="warning" role="status" sx={{ mb: 1.5 }}>
          {t(
            '{className} has no teacher at the moment. Your message is stored for the next one, and nobody is told of it now. If it cannot wait, contact the school.',
            { className: thread.className },
          )}
        </Alert>
      )}
      <QuietNote thread={thread} isOffline={isDelayed} />
      {failure && (
        <Alert severity="error" sx={{ mb: 1.5 }}>
          {t('Not sent. {reason}', { reason: failure })}
        </Alert>
      )}
      <DraftFiles
        files={draft.files}
        uploads={uploads}
        onRemove={(id) => change(({ files }) => ({ files: files.filter((it) => it.id !== id) }))}
      />
      <Box sx={{ display: 'flex', alignItems: 'end', gap: 1 }}>
        <TextField
          fullWidth
          multiline
          maxRows={8}
          inputRef={inputRef}
          placeholder={t('Write a message')}
          value={draft.body}
          onChange={({ target }) => change(() => ({ body: target.value }))}
          onKeyDown={submitOnShortcut}
          slotProps={{
            htmlInput: {
              'aria-label': t('Message'),
              dir: draft.body ? 'auto' : undefined,
              readOnly: isSending,
            },
          }}
        />
        <Button
          type="submit"
          variant="contained"
          endIcon={<SendOutlined />}
          disabled={isBlank(draft) || isBusy}
          loading={isSending}
          sx={{ flex: 'none' }}
        >
          {t('Send')}
        </Button>
      </Box>
      <AttachButtons
        disabled={isBusy}
        onChoose={(files) => void uploads.attach(files, draft.files.length)}
      />
    </form>
  );
}
