// Asks the server what is unread, once for all the links and menus that show it.
import { useEffect, useState, type ReactNode } from 'react';
import { useHasPainted } from '@/ui/useHasPainted';
import { useUnreadReplies } from '@/widgets/helpDesk/unreadReplies';
import { useUnreadCounts } from '@/widgets/messages/useUnreadMessages';
import { NOTHING_UNREAD, UnreadContext, type Unread } from './useUnreadAt';

export function UnreadProvider({ children }: { children: ReactNode }) {
  const [unread, setUnread] = useState(NOTHING_UNREAD);
  const hasPainted = useHasPainted();
  return (
    <UnreadContext value={unread}>
      {children}
      {hasPainted && <Asker onAnswer={setUnread} />}
    </UnreadContext>
  );
}

/** A component of its own, so that the screen is painted before its queries are set up. */
function Asker({ onAnswer }: { onAnswer: (unread: Unread) => void }) {
  const { count: messages = 0, announcements = 0 } = useUnreadCounts() ?? {};
  const replies = useUnreadReplies().length;
  useEffect(
    () => onAnswer({ messages, announcements, replies }),
    [messages, announcements, replies, onAnswer],
  );
  return null;
}
