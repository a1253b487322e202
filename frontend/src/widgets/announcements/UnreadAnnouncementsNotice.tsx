// Tells a guardian that announcements from the school wait to be read.
import CampaignOutlined from '@mui/icons-material/CampaignOutlined';
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { t, tn } from '@/lib/words';
import { useUnreadCounts } from '../messages/useUnreadMessages';

/** The last part is for staff, to whom the page otherwise shows what they sent. */
export const RECEIVED_ADDRESS = '/announcements?show=received';

const NOTICE = {
  alignItems: 'center',
  '& .MuiAlert-action': { p: 0, pl: 1, mr: 0, flex: 'none' },
};

export function UnreadAnnouncementsNotice() {
  const unread = useUnreadCounts()?.announcements;
  if (!unread) return null;
  const open = (
    <Button variant="contained" component={Link} to={RECEIVED_ADDRESS}>
      {t('Read now')}
    </Button>
  );
  return (
    <Alert severity="info" role="status" icon={<CampaignOutlined />} action={open} sx={NOTICE}>
      {tn(
        unread,
        'You have {count} new announcement from the school.',
        'You have {count} new announcements from the school.',
      )}
    </Alert>
  );
}
