// Sends the messages that wait in this browser, and says so while any is held up or refused.
import { useLocation, useNavigate } from 'react-router-dom';
import { threadId } from '@/domain/families/threads';
import { t, tn } from '@/lib/words';
import { useMessageQueue } from '@/widgets/messages/waiting/useMessageQueue';
import { Banner } from './Banner';

export default function UnsentMessagesBanner() {
  const { unsent, isDelayed } = useMessageQueue();
  const navigate = useNavigate();
  // The open thread shows its own.
  const openId = new URLSearchParams(useLocation().search).get('thread');
  const elsewhere = unsent.filter(({ thread }) => threadId(thread) !== openId);
  const refused = elsewhere.filter(({ refusal }) => refusal);
  const first = refused[0] ?? (isDelayed ? elsewhere[0] : undefined);
  if (!first) return null;

  const open = () => void navigate(`/messages?thread=${threadId(first.thread)}`);
  return (
    <Banner severity={first.refusal ? 'error' : 'info'} actions={{ [t('Show')]: open }}>
      {first.refusal
        ? tn(
            refused.length,
            '{count} message could not be sent. What you wrote is kept.',
            '{count} messages could not be sent. What you wrote is kept.',
          )
        : tn(
            elsewhere.length,
            '{count} message is waiting to send.',
            '{count} messages are waiting to send.',
          )}
    </Banner>
  );
}
