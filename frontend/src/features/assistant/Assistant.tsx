// The floating chat button. Its panel, and the manual with it, load when it is first opened.
import ChatOutlined from '@mui/icons-material/ChatOutlined?plain';
import clsx from 'clsx';
import { lazy, Suspense, useRef, useState } from 'react';
import { t } from '@/lib/words';
import { useUser } from '@/sync/hooks';
import { themed } from '@/ui/lazy/themed';
import { Alert, CloseButton } from '@/ui/plain/Alert';
import { FloatingButton } from '@/ui/plain/FloatingButton';
import { useChat } from '@/ui/useChat';
import styles from './Assistant.module.css';
import type { ChatPanelProps } from './ChatPanel';
import { corner } from './placement';

// Left uncaught, a failed download would replace the whole shell with the error page.
const ChatPanel = lazy(() => themed(import('./ChatPanel')).catch(() => ({ default: Unavailable })));

function Unavailable({ isOpen, hasBottomBar, onClose }: ChatPanelProps) {
  if (!isOpen) return null;
  return (
    <Alert
      severity="warning"
      action={<CloseButton onClick={onClose} />}
      className={clsx(corner(hasBottomBar), styles.unavailable)}
    >
      {t('The assistant could not be loaded. Reload the page when you are back online.')}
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
      <FloatingButton
        ref={button}
        aria-label={t('Chat assistant')}
        aria-expanded={chat.isOpen}
        onClick={chat.isOpen ? close : chat.open}
        className={clsx(styles.button, user ? styles.inBottomBar : styles.inTopBar)}
      >
        <ChatOutlined fontSize="small" />
      </FloatingButton>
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
