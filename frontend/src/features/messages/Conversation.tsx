// One thread: who it is with, what has been said, and the box to write in.
import ArrowBack from '@mui/icons-material/ArrowBack';
import { Alert, Box, Card, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import { otherSide, threadId, type Thread } from '@/domain/families/threads';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { IconAction } from '@/ui/IconAction';
import { Loaded } from '@/ui/Loaded';
import { StudentLink } from '@/ui/StudentLink';
import { throughOutages, useIsVisible, useMessagePolling } from '@/widgets/messages/polling';
import type { Unsent } from '@/widgets/messages/waiting/MessageQueue';
import { useMessageQueue } from '@/widgets/messages/waiting/useMessageQueue';
import { Bubbles } from './Bubbles';
import { Composer } from './Composer';
import { LanguageNote } from './LanguageNote';
import { useMarkReadMutation, useThreadMessagesQuery } from './threadApi';
import { UnsentBubble } from './UnsentBubble';
import { useMessageDraft } from './useMessageDraft';

const HEADER = {
  display: 'flex',
  alignItems: 'center',
  gap: 0.5,
  px: { xs: 1, md: 2.5 },
  py: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
  overflowWrap: 'anywhere',
};

export function Conversation({ thread, onBack }: { thread: Thread; onBack: () => void }) {
  const { asGuardian, classId, studentId, guardianId, studentName } = thread;
  const messages = useThreadMessagesQuery({ classId, studentId, guardianId }, useMessagePolling(5));
  const [markRead] = useMarkReadMutation();
  const isVisible = useIsVisible();
  const { draft, change, takeBack } = useMessageDraft(threadId(thread));
  const box = useRef<HTMLTextAreaElement>(null);

  const through = messages.currentData?.messages.findLast(
    ({ fromGuardian, readAt }) => fromGuardian !== asGuardian && !readAt,
  )?.id;
  // Mark the messages read again after each poll, in case the last request was lost.
  const answeredAt = messages.fulfilledTimeStamp;
  useEffect(() => {
    if (through && answeredAt && isVisible)
      void markRead({ classId, studentId, guardianId, through });
  }, [through, answeredAt, isVisible, markRead, classId, studentId, guardianId]);

  function edit(message: Unsent) {
    takeBack(message);
    box.current?.focus();
  }

  const shown = throughOutages(messages);
  const arrived = new Set(shown.data?.messages.map(({ id }) => id));
  const unsent = useMessageQueue()
    .unsent.filter((it) => threadId(it.thread) === threadId(thread))
    .filter(({ id, refusal }) => refusal !== undefined || !arrived.has(id))
    .map((it) => (
      <UnsentBubble key={it.key} message={it} onTakeBack={thread.isOpen ? edit : undefined} />
    ));
  const isLoaded = shown.data !== undefined && !shown.error;

  return (
    <Card
      component="section"
      aria-label={t('Conversation with {name}', { name: otherSide(thread) })}
    >
      <Box sx={HEADER}>
        <Box sx={{ display: { md: 'none' } }}>
          <IconAction label={t('Back to conversations')} onClick={onBack}>
            <ArrowBack />
          </IconAction>
        </Box>
        <div>
          <Typography variant="h4" component="h2">
            {otherSide(thread)}
          </Typography>
          <Caption>
            {asGuardian ? (
              <bdi>{studentName}</bdi>
            ) : (
              <StudentLink student={{ id: studentId, label: studentName }} />
            )}{' '}
            · <bdi>{thread.className}</bdi>
          </Caption>
          <LanguageNote thread={thread} />
        </div>
      </Box>
      <Loaded query={shown}>{(run) => <Bubbles thread={thread} {...run} unsent={unsent} />}</Loaded>
      {!isLoaded && unsent.length > 0 && <Bubbles thread={thread} messages={[]} unsent={unsent} />}
      <Box sx={{ p: { xs: 1.5, md: 2 }, borderTop: 1, borderColor: 'divider' }}>
        {thread.isOpen ? (
          <Composer thread={thread} draft={draft} change={change} inputRef={box} />
        ) : (
          <Alert severity="info" role="status">
            {thread.asGuardian
              ? t('{name} is no longer in this class, so this conversation is closed.', {
                  name: studentName,
                })
              : `${thread.guardianName} no longer follows ${studentName} in this class, so this conversation is closed. Its teachers can still read it.`}
          </Alert>
        )}
      </Box>
    </Card>
  );
}
