// How to reach the school's support, as far as the school has said.
import { Box, Link, Typography } from '@mui/material';
import { t } from '@/lib/words';
import { withElements } from './withElements';

interface SupportContactProps {
  details?: { supportEmail: string; supportHours: string };
}

export function SupportContact({ details }: SupportContactProps) {
  if (!details?.supportEmail && !details?.supportHours) return null;
  const { supportEmail, supportHours } = details;
  return (
    <Typography variant="body2" component="div" sx={{ mt: 1, overflowWrap: 'anywhere' }}>
      {supportEmail && (
        <div>
          {withElements(t('Email: {address}'), {
            address: <Link href={`mailto:${supportEmail}`}>{supportEmail}</Link>,
          })}
        </div>
      )}
      {supportHours && (
        <Box sx={{ whiteSpace: 'pre-line' }}>{t('Hours: {hours}', { hours: supportHours })}</Box>
      )}
    </Typography>
  );
}
