// What she has announced, and what waits for its time.
import CampaignOutlined from '@mui/icons-material/CampaignOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { StatusChip } from '@/ui/StatusChip';
import { usePage } from '@/ui/useListFilters';
import { useUrlParam } from '@/ui/useUrlParam';
import { AnnouncementDialog } from '@/widgets/announcements/AnnouncementDialog';
import { announcementsApi, type SentAnnouncement } from '@/widgets/announcements/announcementsApi';
import {
  RECEIVED_ADDRESS,
  UnreadAnnouncementsNotice,
} from '@/widgets/announcements/UnreadAnnouncementsNotice';
import { CommsTabs } from '@/widgets/messages/CommsTabs';
import { throughOutages, usePolling } from '@/widgets/messages/polling';
import { useReceivedAnnouncementsQuery } from './receivedApi';
import { audienceInWords, bylineOf } from './sentWords';
import { UnsentActions } from './UnsentActions';

const TEXT = { mt: 1, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' };
/** The report has the whole text. */
const FIRST_LINES = {
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 3,
  overflow: 'hidden',
};

export function SentPage() {
  const [page, setPage] = usePage();
  const [announcing, setAnnouncing] = useUrlParam('announce', '', { push: true });
  const query = announcementsApi.useSentAnnouncementsQuery(Number(page), usePolling(15));
  const received = useReceivedAnnouncementsQuery(0).data?.total ?? 0;

  const announce = (
    <Button
      variant="contained"
      startIcon={<CampaignOutlined />}
      onClick={() => setAnnouncing('new')}
    >
      New Announcement
    </Button>
  );
  const asParent = received > 0 && (
    <Button variant="outlined" component={Link} to={RECEIVED_ADDRESS}>
      Sent to you as a parent
    </Button>
  );
  return (
    <Page title="Announcements" primary={announce} actions={asParent}>
      <CommsTabs at="/announcements" />
      <UnreadAnnouncementsNotice />
      <Loaded query={throughOutages(query)}>
        {(paged) => (
          <Stack component="section" spacing={2}>
            {paged.total === 0 && <NoneYet />}
            {paged.items.map((each) => (
              <Item key={each.id} announcement={each} />
            ))}
            <Pager paged={paged} onChange={setPage} />
          </Stack>
        )}
      </Loaded>
      {announcing === 'new' && <AnnouncementDialog onClose={() => setAnnouncing(null)} />}
    </Page>
  );
}

function NoneYet() {
  return (
    <Card>
      <EmptyState
        icon={<CampaignOutlined />}
        title="No announcements yet"
        text="Write once to many families, now or at a set time. They get it in the app or by email, and you can print it for the rest."
      />
    </Card>
  );
}

function Item({ announcement }: { announcement: SentAnnouncement }) {
  const { id, body, sentAt, failure } = announcement;
  const audience = audienceInWords(announcement);
  return (
    <Card component="article" aria-label={audience} sx={{ p: 2 }}>
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="subtitle2" component="h2">
            {audience}
          </Typography>
          <Caption>{bylineOf(announcement)}</Caption>
        </Box>
        {sentAt ? (
          <Button size="small" variant="outlined" component={Link} to={`?report=${id}`}>
            See report
          </Button>
        ) : (
          <StatusChip
            label={failure ? 'Not sent' : 'Scheduled'}
            tone={failure ? 'error' : 'info'}
          />
        )}
      </Box>
      <Typography variant="body2" dir="auto" sx={[TEXT, sentAt !== null && FIRST_LINES]}>
        {body}
      </Typography>
      {!sentAt && <UnsentActions announcement={announcement} />}
    </Card>
  );
}
