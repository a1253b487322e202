// The unread count, for a link or a menu button that leads to Messages, Announcements or to Support.
import { createContext, use } from 'react';
import { tn } from '@/lib/words';
import type { Place } from './navigation';

export interface Unread {
  messages: number;
  /** From the school. Staff who are parents find theirs under My Children too. */
  announcements: number;
  /** From support. */
  replies: number;
}

export const NOTHING_UNREAD: Unread = { messages: 0, announcements: 0, replies: 0 };
export const UnreadContext = createContext(NOTHING_UNREAD);

export function useUnreadAt() {
  const unread = use(UnreadContext);
  return (...places: Pick<Place, 'to'>[]) => {
    const leadsTo = (path: string) => places.some(({ to }) => to === path);
    const messages = leadsTo('/messages') ? unread.messages : 0;
    const news = leadsTo('/announcements') || leadsTo('/children') ? unread.announcements : 0;
    const replies = leadsTo('/support') ? unread.replies : 0;
    const parts = [
      messages > 0 && tn(messages, '{count} unread message', '{count} unread messages'),
      news > 0 && tn(news, '{count} new announcement', '{count} new announcements'),
      replies > 0 &&
        tn(replies, '{count} new reply from support', '{count} new replies from support'),
    ];
    return {
      count: messages + news + replies,
      words: parts.filter(Boolean).join(', ') || undefined,
    };
  };
}
