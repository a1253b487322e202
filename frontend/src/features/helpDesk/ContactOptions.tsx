// The other ways to reach support, and its hours.
import ChatOutlined from '@mui/icons-material/ChatOutlined';
import { Button, Link, Stack, Typography } from '@mui/material';
import { DEFAULT_SUPPORT_HOURS } from '@/domain/helpDesk/supportHours';
import type { Schemas } from '@/domain/records/records';
import { t } from '@/lib/words';
import { SectionCard } from '@/ui/SectionCard';
import { useChat } from '@/ui/useChat';
import { withElements } from '@/ui/withElements';

export function ContactOptions({ pages }: { pages?: Schemas['SchoolPages'] }) {
  const chat = useChat();
  const { supportEmail = '', supportHours = '' } = pages ?? {};
  return (
    <>
      <SectionCard title={t('Contact Options')}>
        <Stack spacing={1.5} sx={{ overflowWrap: 'anywhere' }}>
          {supportEmail && (
            <Typography variant="body2">
              {withElements(t('Email: {address}'), {
                address: <Link href={`mailto:${supportEmail}`}>{supportEmail}</Link>,
              })}
            </Typography>
          )}
          <Typography variant="body2">
            {t(
              'The chat is an automated assistant that answers from the manual, and is available 24/7.',
            )}
          </Typography>
          <Button variant="outlined" startIcon={<ChatOutlined />} onClick={chat.open}>
            {t('Start Live Chat')}
          </Button>
        </Stack>
      </SectionCard>
      <SectionCard title={t('Support Hours')}>
        <Typography variant="body2" dir="auto" sx={{ whiteSpace: 'pre-line' }}>
          {supportHours || t(DEFAULT_SUPPORT_HOURS)}
        </Typography>
        <Typography variant="body2" color="textSecondary" sx={{ mt: 1.5 }}>
          {t('For an urgent issue, put URGENT in the subject. It goes to the top of the inbox.')}
        </Typography>
      </SectionCard>
    </>
  );
}
