// The chat window. It stays mounted while closed, so the conversation outlasts a followed link.
import Close from '@mui/icons-material/Close';
import SmartToyOutlined from '@mui/icons-material/SmartToyOutlined';
import { Box, Card, IconButton, Typography } from '@mui/material';
import { useState } from 'react';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { IconTile } from '@/ui/IconTile';
import { Composer } from './Composer';
import { HandOver } from './HandOver';
import { Messages } from './Messages';
import { corner } from './placement';
import { STARTERS } from './reply';
import { useConversation } from './useConversation';

export interface ChatPanelProps {
  isOpen: boolean;
  hasBottomBar: boolean;
  onClose: () => void;
}

const WINDOW = {
  display: 'flex',
  flexDirection: 'column',
  width: 'min(25rem, 100% - 24px)',
  height: 'min(36rem, 100dvh - 140px)',
  boxShadow: 8,
};
const HEADER = { display: 'flex', alignItems: 'center', gap: 1.5, p: 1.5 };

export default function ChatPanel({ isOpen, hasBottomBar, onClose }: ChatPanelProps) {
  const asker = useUser()?.role ?? 'visitor';
  const { messages, isTyping, ask } = useConversation(asker);
  const [draft, setDraft] = useState('');
  if (!isOpen) return null;

  return (
    <Card
      role="dialog"
      aria-label={t('Chat assistant')}
      onKeyDown={(event) => {
        if (event.key === 'Escape') onClose();
      }}
      className={corner(hasBottomBar)}
      sx={WINDOW}
    >
      <Box sx={HEADER}>
        <IconTile>
          <SmartToyOutlined />
        </IconTile>
        <Box sx={{ flex: 1 }}>
          <Typography variant="h5" component="h2">
            {t('Assistant')}
          </Typography>
          <Caption>{t('Automated. No person reads this chat.')}</Caption>
        </Box>
        <IconButton aria-label={t('Close chat')} onClick={onClose}>
          <Close fontSize="small" />
        </IconButton>
      </Box>
      <Messages
        starters={STARTERS[asker].map((starter) => t(starter))}
        messages={messages}
        isTyping={isTyping}
        onAsk={ask}
      />
      <HandOver messages={messages} />
      <Composer draft={draft} isTyping={isTyping} onChange={setDraft} onAsk={ask} />
    </Card>
  );
}
