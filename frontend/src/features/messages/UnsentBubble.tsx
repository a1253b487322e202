// A message that the server does not have: on its way, waiting for the network, or refused.
import { Button, Typography } from '@mui/material';
import { withPhonesInOrder } from '@/lib/numbers';
import { t, tc } from '@/lib/words';
import { useConfirm } from '@/ui/feedback/useConfirm';
import type { Unsent } from '@/widgets/messages/waiting/MessageQueue';
import { useMessageQueue } from '@/widgets/messages/waiting/useMessageQueue';
import { Bubble } from './Bubble';

interface UnsentBubbleProps {
  message: Unsent;
  /** Puts it into the box. Absent where there is no box. */
  onTakeBack?: (message: Unsent) => void;
}

export function UnsentBubble({ message, onTakeBack }: UnsentBubbleProps) {
  const { queue, isDelayed } = useMessageQueue();
  const confirm = useConfirm();
  const { refusal, body, files, key } = message;

  function takeBack() {
    onTakeBack?.(message);
    queue.remove(key);
  }

  async function discard() {
    const isSure = await confirm({
      title: t('Discard this message?'),
      message: t('Its text will be lost. Copy it first if you need it.'),
      confirmLabel: t('Discard'),
    });
    if (isSure) queue.remove(key);
  }

  const status = isDelayed ? t('Waiting to send') : t('Sending…');
  const footer = (
    <div>
      <Typography variant="caption" color={refusal ? 'error' : 'textSecondary'}>
        {refusal ? t('Not sent. {reason}', { reason: refusal }) : status}
      </Typography>{' '}
      {refusal && (
        <Button size="small" onClick={() => void queue.retry(message)}>
          {t('Try again')}
        </Button>
      )}
      {(refusal !== undefined || isDelayed) && (
        <Button size="small" onClick={onTakeBack ? takeBack : () => void discard()}>
          {onTakeBack ? tc('unsent message', 'Take back') : t('Discard')}
        </Button>
      )}
    </div>
  );
  return (
    <Bubble isOwnSide isUnsent footer={footer}>
      <div dir="auto">{withPhonesInOrder(body)}</div>
      {files.map(({ id, name }) => (
        <Typography key={id} variant="body2" color="textSecondary" dir="auto">
          {name}
        </Typography>
      ))}
    </Bubble>
  );
}
