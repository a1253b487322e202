// The conversation, with a few questions to start from while it is empty.
import { Box, Button, Stack } from '@mui/material';
import { useEffect, useRef } from 'react';
import { formatMoment } from '@/lib/dates';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { Markdown } from '@/ui/Markdown';
import type { Message } from './useConversation';

interface MessagesProps {
  starters: string[];
  messages: Message[];
  isTyping: boolean;
  onAsk: (question: string) => void;
}

const LOG = {
  position: 'relative',
  flex: 1,
  p: 1.5,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
  outlineOffset: -2,
  bgcolor: 'background.default',
  borderTop: 1,
  borderBottom: 1,
  borderColor: 'divider',
};
const BUBBLE = { px: 1.5, py: 1, mb: 0.25, borderRadius: 1.5, typography: 'body2' };
const BUBBLES = {
  ai: { ...BUBBLE, bgcolor: 'background.paper', border: 1, borderColor: 'divider' },
  user: {
    ...BUBBLE,
    bgcolor: 'primary.main',
    color: 'primary.contrastText',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
};

export function Messages({ starters, messages, isTyping, onAsk }: MessagesProps) {
  const log = useRef<HTMLDivElement>(null);
  const question = useRef<HTMLDivElement>(null);
  const latestQuestion = messages.findLast(({ sender }) => sender === 'user');

  // Scrolling to the question, not to the end, lets a long answer be read from its start.
  useEffect(() => {
    if (question.current) log.current?.scrollTo({ top: question.current.offsetTop - 12 });
  }, [messages.length]);

  function start(starter: string) {
    onAsk(starter);
    // Move the focus to the log. The clicked button is about to be removed, and the focus would be
    // lost.
    log.current?.focus();
  }

  return (
    <Stack ref={log} role="log" aria-label={t('Conversation')} tabIndex={0} spacing={1} sx={LOG}>
      {messages.map(({ id, sender, content, timestamp }) => (
        <Box
          key={id}
          ref={id === latestQuestion?.id ? question : null}
          sx={{ maxWidth: '94%', alignSelf: sender === 'user' ? 'flex-end' : 'flex-start' }}
        >
          <Box dir={sender === 'user' ? 'auto' : undefined} sx={BUBBLES[sender]}>
            {sender === 'user' ? content : <Markdown>{content}</Markdown>}
          </Box>
          <Caption>
            {t(sender === 'user' ? 'You, {time}' : 'Assistant, {time}', {
              time: formatMoment(timestamp.toISOString(), 'h:mm a'),
            })}
          </Caption>
        </Box>
      ))}
      {!latestQuestion &&
        starters.map((starter) => (
          <Button
            key={starter}
            variant="outlined"
            size="small"
            onClick={() => start(starter)}
            sx={{ alignSelf: 'flex-start', flex: 'none' }}
          >
            {starter}
          </Button>
        ))}
      {isTyping && <Caption>{t('The assistant is typing…')}</Caption>}
    </Stack>
  );
}
