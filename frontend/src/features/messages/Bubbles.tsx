// The messages of a thread, the user's own side at the end of the line.
import { Alert, Box, Button } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { awaitsTeacher, type Thread } from '@/domain/families/threads';
import { isolated } from '@/lib/numbers';
import { t, tc, translator } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { errorMessage } from '@/ui/forms/errorMessage';
import { TranslatedText } from '@/widgets/translation/TranslatedText';
import { useTranslations } from '@/widgets/translation/useTranslations';
import { Bubble } from './Bubble';
import type { Message } from './paging';
import { SentFile } from './SentFile';
import { useLoadEarlierMutation } from './threadApi';
import { fullTime } from './times';

// A reversed column starts scrolled to its end, and stays there as messages arrive. It also keeps
// its place when earlier ones are added above.
const SCROLLER = {
  display: 'flex',
  flexDirection: 'column-reverse',
  maxHeight: 'max(12rem, 100dvh - 29rem)',
  overflowY: 'auto',
  p: { xs: 1.5, md: 2.5 },
  outlineOffset: -2,
};

interface BubblesProps {
  thread: Thread;
  messages: Message[];
  hasEarlier?: boolean;
  /** The bubbles of the user's messages that the server does not have. */
  unsent?: ReactNode[];
}

export function Bubbles({ thread, messages, hasEarlier, unsent = [] }: BubblesProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const isOwn = (message: Message) => message.fromGuardian === thread.asGuardian;
  // Teachers write English, so a guardian who reads it needs no translation.
  const theirs = thread.asGuardian && !translator ? [] : messages.filter((it) => !isOwn(it));
  const latestFirst = theirs.filter(({ body }) => body !== '').reverse();
  const translations = useTranslations(
    'message',
    latestFirst.map(({ id }) => id),
  );
  useEffect(() => {
    if (unsent.length > 0 && scroller.current) scroller.current.scrollTop = 0;
  }, [unsent.length]);

  if (messages.length + unsent.length === 0) return <NoMessages thread={thread} />;
  return (
    <Box ref={scroller} role="log" aria-label={t('Messages')} tabIndex={0} sx={SCROLLER}>
      <Box sx={{ display: 'grid', gap: 1.5 }}>
        {hasEarlier && (
          <Earlier
            thread={thread}
            onLoaded={() => scroller.current?.focus({ preventScroll: true })}
          />
        )}
        {messages.map((message) => (
          <Bubble
            key={message.id}
            isOwnSide={isOwn(message)}
            footer={<Caption>{detailsOf(message, thread)}</Caption>}
          >
            <TranslatedText text={message.body} translation={translations.of(message.id)} />
            {message.files?.map((file) => (
              <SentFile key={file.id} file={file} />
            ))}
          </Bubble>
        ))}
        {unsent}
      </Box>
    </Box>
  );
}

function detailsOf(message: Message, thread: Thread): string {
  const unread = awaitsTeacher(thread) ? t('Stored for the next teacher') : tc('message', 'Sent');
  const details = [
    message.isAnnouncement && t('Announcement'),
    message.senderName ? isolated(message.senderName) : t('Former teacher'),
    fullTime(message.sentAt),
    message.fromGuardian === thread.asGuardian && (message.readAt ? tc('message', 'Read') : unread),
  ];
  return details.filter(Boolean).join(' · ');
}

function NoMessages({ thread: { asGuardian, guardianName, className } }: { thread: Thread }) {
  const text = asGuardian
    ? t('This conversation is between you and the teachers of {className}.', { className })
    : `This conversation is between ${guardianName} and the teachers of ${className}.`;
  return <EmptyState title={t('No messages yet')} text={text} />;
}

function Earlier({ thread, onLoaded }: { thread: Thread; onLoaded: () => void }) {
  const [load, { isLoading, error }] = useLoadEarlierMutation();
  return (
    // The browser must hold the messages in place, and not this button.
    <Box sx={{ textAlign: 'center', overflowAnchor: 'none' }}>
      {error && <Alert severity="error">{errorMessage(error)}</Alert>}
      <Button size="small" loading={isLoading} onClick={() => void load(thread).then(onLoaded)}>
        {t('Show earlier messages')}
      </Button>
    </Box>
  );
}
