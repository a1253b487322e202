// The floating chat button. Its panel, and the manual with it, load when it is first opened.
import ChatOutlined from '@mui/icons-material/ChatOutlined';
import { Alert, Box, Fab } from '@mui/material';
import { lazy, Suspense, useRef, useState } from 'react';
import { useUser } from '@/sync/hooks';
import { FLOATING_BUTTON, FLOATING_SIZE } from '@/ui/floatingButton';
import { useChat } from '@/ui/useChat';
import type { ChatPanelProps } from './ChatPanel';
import { corner } from './placement';

const BUTTON = {
  ...FLOATING_BUTTON,
  // On a small screen a snackbar needs the same corner.
  'body:has(> .MuiSnackbar-root) &': { visibility: { xs: 'hidden', lg: 'visible' } },
};

// Left uncaught, a failed download would replace the whole shell with the error page.
const ChatPanel = lazy(() => import('./ChatPanel').catch(() => ({ default: Unavailable })));

function Unavailable({ isOpen, hasBottomBar, onClose }: ChatPanelProps) {
  if (!isOpen) return null;
  return (
    <Alert
      severity="warning"
      variant="outlined"
      onClose={onClose}
      sx={{ ...corner(hasBottomBar), ml: 1.5, bgcolor: 'background.paper' }}
    >
      The assistant could not be loaded. Reload the page when you are back online.
    </Alert>
  );
}

export function Assistant({ isHidden }: { isHidden: boolean }) {
  const user = useUser();
  const chat = useChat();
  const button = useRef<HTMLButtonElement>(null);
  const [wasOpened, setWasOpened] = useState(false);
  if (chat.isOpen && !wasOpened) setWasOpened(true);
  if (isHidden) return null;

  function close() {
    chat.close();
    button.current?.focus();
  }

  return (
    <>
      {/* Lets the last row scroll clear of the button. On a large screen the footer does that. */}
      <Box sx={{ display: { lg: 'none' }, height: FLOATING_SIZE }} />
      <Fab
        ref={button}
        aria-label="Chat assistant"
        aria-expanded={chat.isOpen}
        onClick={chat.isOpen ? close : chat.open}
        sx={{ ...corner(Boolean(user)), ...BUTTON }}
      >
        <ChatOutlined fontSize="small" />
      </Fab>
      {wasOpened && (
        <Suspense>
          <ChatPanel
            key={user?.id}
            isOpen={chat.isOpen}
            hasBottomBar={Boolean(user)}
            onClose={close}
          />
        </Suspense>
      )}
    </>
  );
}
