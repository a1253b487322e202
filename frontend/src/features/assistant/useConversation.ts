// The messages so far, and the pause before each reply. Nothing is stored or sent.
import { useEffect, useState } from 'react';
import { t } from '@/lib/words';
import { useManual } from '@/widgets/manual/useManual';
import { replyTo, WELCOME } from './reply';
import type { Asker } from './search';

export interface Message {
  id: number;
  sender: 'user' | 'ai';
  content: string;
  timestamp: Date;
}

const SHORTEST_DELAY_MS = 1000;
const LONGEST_DELAY_MS = 3000;

function append(messages: Message[], sender: Message['sender'], content: string): Message[] {
  return [...messages, { id: messages.length + 1, sender, content, timestamp: new Date() }];
}

export function useConversation(asker: Asker) {
  const [messages, setMessages] = useState<Message[]>([]);
  const [openedAt] = useState(() => new Date());
  const manual = useManual();
  const last = messages.at(-1);
  const unanswered = last?.sender === 'user' ? last : null;

  useEffect(() => {
    if (!unanswered || !manual) return;
    const delay = SHORTEST_DELAY_MS + Math.random() * (LONGEST_DELAY_MS - SHORTEST_DELAY_MS);
    const timer = setTimeout(() => {
      setMessages((earlier) => append(earlier, 'ai', replyTo(unanswered.content, asker, manual)));
    }, delay);
    return () => clearTimeout(timer);
  }, [unanswered, asker, manual]);

  function ask(question: string) {
    setMessages((earlier) => append(earlier, 'user', question));
  }

  const welcome: Message = { id: 0, sender: 'ai', content: t(WELCOME), timestamp: openedAt };
  return { messages: [welcome, ...messages], isTyping: unanswered !== null, ask };
}
