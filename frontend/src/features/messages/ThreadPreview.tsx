// How a thread's last message begins, translated if there is a translation.
import AttachFileOutlined from '@mui/icons-material/AttachFileOutlined';
import TranslateOutlined from '@mui/icons-material/TranslateOutlined';
import { Box, Typography } from '@mui/material';
import type { Thread } from '@/domain/families/threads';
import { withPhonesInOrder } from '@/lib/numbers';
import { t } from '@/lib/words';

const ICON = { fontSize: '1rem', color: 'text.secondary' };

export function ThreadPreview({
  thread,
  translated,
}: {
  thread: Thread;
  translated: string | null;
}) {
  const { lastSentAt, preview, unread } = thread;
  if (!lastSentAt && !preview) return null;
  const words = preview?.trim() ? preview : t('Photo or PDF');
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.5 }}>
      {!preview && <AttachFileOutlined sx={ICON} />}
      {translated && <TranslateOutlined titleAccess={t('Machine translation')} sx={ICON} />}
      <Typography
        noWrap
        dir="auto"
        variant="body2"
        color={unread > 0 ? 'textPrimary' : 'textSecondary'}
      >
        {withPhonesInOrder(translated ?? words)}
      </Typography>
    </Box>
  );
}
