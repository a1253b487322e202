// Unsent messages whose conversation is not listed, as when access has ended or there is no network.
import { Stack } from '@mui/material';
import { threadId, type Thread } from '@/domain/families/threads';
import { t } from '@/lib/words';
import { SectionCard } from '@/ui/SectionCard';
import { useMessageQueue } from '@/widgets/messages/waiting/useMessageQueue';
import { UnsentBubble } from './UnsentBubble';

export function StrayMessages({ threads }: { threads: Thread[] }) {
  const listed = new Set(threads.map(threadId));
  const stray = useMessageQueue().unsent.filter(({ thread }) => !listed.has(threadId(thread)));
  if (stray.length === 0) return null;
  return (
    <SectionCard title={t('Not sent yet')}>
      <Stack spacing={1.5}>
        {stray.map((message) => (
          <UnsentBubble key={message.key} message={message} />
        ))}
      </Stack>
    </SectionCard>
  );
}
