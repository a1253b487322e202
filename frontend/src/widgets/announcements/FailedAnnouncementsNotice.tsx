// Tells a sender that a scheduled announcement did not go. It quotes nothing, so it may be projected.
import { Alert, Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/text';
import { usePolling } from '../messages/polling';
import { announcementsApi } from './announcementsApi';

export function FailedAnnouncementsNotice() {
  const { data } = announcementsApi.useSentAnnouncementsQuery(0, usePolling(120));
  const failed = data?.items.filter(({ failure }) => failure).length ?? 0;
  if (failed === 0) return null;
  const review = (
    <Button size="small" color="inherit" component={Link} to="/announcements">
      Review
    </Button>
  );
  return (
    <Alert severity="error" action={review}>
      {plural(failed, 'scheduled announcement was', 'scheduled announcements were')} not sent.
    </Alert>
  );
}
