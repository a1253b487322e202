// What she can do with an announcement that waits or has failed: write it anew, or drop it.
import { Alert, Button, Stack } from '@mui/material';
import { use } from 'react';
import { useNavigate } from 'react-router-dom';
import { useAttempt } from '@/ui/feedback/useAttempt';
import type { Question } from '@/ui/feedback/useConfirm';
import { draftStorageKey, readDraft, writeDraft } from '@/ui/forms/drafts';
import { DraftScope } from '@/ui/forms/DraftScope';
import { DRAFT_KEY, valuesOf } from '@/widgets/announcements/announcementForm';
import { announcementsApi, type SentAnnouncement } from '@/widgets/announcements/announcementsApi';

const CANCEL: Question = {
  title: 'Cancel this announcement?',
  message: 'It will not be sent, and its text is deleted.',
  confirmLabel: 'Cancel Announcement',
  cancelLabel: 'Keep It',
  destructive: true,
};

export function UnsentActions({ announcement }: { announcement: SentAnnouncement }) {
  const { id, failure } = announcement;
  const [cancel, { isLoading }] = announcementsApi.useCancelAnnouncementMutation();
  const attempt = useAttempt();
  const navigate = useNavigate();
  const draftKey = draftStorageKey(use(DraftScope), DRAFT_KEY);

  async function reopen() {
    await cancel(id).unwrap();
    const values = valuesOf(announcement);
    writeDraft(draftKey, values, Object.keys(values));
    await navigate('/announcements?announce=new');
  }

  function askAndReopen() {
    const { body: typed } = readDraft(draftKey);
    const replaced = typeof typed === 'string' && typed.trim() !== '' ? [typed] : [];
    const question = {
      title: failure ? 'Write it again?' : 'Edit this announcement?',
      message: `It is taken off ${failure ? 'this list' : 'the schedule'} and opens as a draft. It goes only if you then choose Send Announcement, and Cancel discards it.`,
      lists: replaced.map((text) => ({ heading: 'It replaces your unsent draft', lines: [text] })),
      confirmLabel: 'Open as Draft',
      cancelLabel: 'Back',
    };
    attempt({ question, run: reopen });
  }

  const drop = () =>
    attempt({ question: CANCEL, run: () => cancel(id).unwrap(), done: 'Canceled. Nobody got it.' });
  return (
    <>
      {failure && (
        <Alert severity="error" sx={{ mt: 1.5 }}>
          Nobody got this. {failure}
        </Alert>
      )}
      <Stack direction="row" spacing={1} sx={{ mt: 1.5 }}>
        <Button size="small" variant="outlined" disabled={isLoading} onClick={askAndReopen}>
          {failure ? 'Send again' : 'Edit'}
        </Button>
        <Button size="small" color="error" disabled={isLoading} onClick={drop}>
          Cancel it
        </Button>
      </Stack>
    </>
  );
}
