// The box in which a question is typed. Enter sends it, and Shift+Enter starts a new line.
import SendOutlined from '@mui/icons-material/SendOutlined';
import { Box, IconButton, TextField } from '@mui/material';
import { useRef, type KeyboardEvent } from 'react';
import { t } from '@/lib/words';

interface ComposerProps {
  draft: string;
  isTyping: boolean;
  onChange: (draft: string) => void;
  onAsk: (question: string) => void;
}

const LONGEST_QUESTION = 1000;

export function Composer({ draft, isTyping, onChange, onAsk }: ComposerProps) {
  const input = useRef<HTMLTextAreaElement>(null);
  const canSend = draft.trim() !== '' && !isTyping;

  function send() {
    if (!canSend) return;
    onAsk(draft.trim());
    onChange('');
    input.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent) {
    // With an input method, Enter first confirms the characters being composed.
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-end', gap: 1, p: 1.5 }}>
      <TextField
        autoFocus
        fullWidth
        multiline
        maxRows={4}
        inputRef={input}
        placeholder={t('Ask a question')}
        value={draft}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={sendOnEnter}
        slotProps={{ htmlInput: { 'aria-label': t('Your question'), maxLength: LONGEST_QUESTION } }}
      />
      <IconButton aria-label={t('Send')} color="primary" disabled={!canSend} onClick={send}>
        <SendOutlined />
      </IconButton>
    </Box>
  );
}
