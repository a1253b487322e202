// The school's announcements as a guardian reads them, the newest first.
import CampaignOutlined from '@mui/icons-material/CampaignOutlined';
import { Box, Button, Card, Stack, Typography } from '@mui/material';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { formatMoment } from '@/lib/dates';
import { t, tc } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { StatusChip } from '@/ui/StatusChip';
import { usePage } from '@/ui/useListFilters';
import { throughOutages, useIsVisible, useMessagePolling } from '@/widgets/messages/polling';
import { TranslatedText } from '@/widgets/translation/TranslatedText';
import { useTranslations } from '@/widgets/translation/useTranslations';
import { useMarkAnnouncementsReadMutation, useReceivedAnnouncementsQuery } from './receivedApi';

type Received = Schemas['Paged_FamilyAnnouncement']['items'];

export function ReceivedPage({ isStaff }: { isStaff: boolean }) {
  const [page, setPage] = usePage();
  const query = useReceivedAnnouncementsQuery(Number(page), useMessagePolling(30));
  const sent = isStaff && (
    <Button variant="outlined" component={Link} to="/announcements">
      Announcements you sent
    </Button>
  );
  return (
    <Page
      title={t('Announcements')}
      subtitle={t('You cannot reply here. To answer, call or write to the school office.')}
      primary={sent}
    >
      <Loaded query={throughOutages(query)}>
        {(paged) => (
          <Stack component="section" spacing={2} sx={{ maxWidth: '48rem' }}>
            {paged.total === 0 && <NoneYet />}
            <Announcements key={page} items={paged.items} answeredAt={query.fulfilledTimeStamp} />
            <Pager paged={paged} onChange={setPage} />
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function NoneYet() {
  return (
    <Card>
      <EmptyState
        icon={<CampaignOutlined />}
        title={t('No announcements yet')}
        text={t('News from the school office appears here. What a teacher sends is in Messages.')}
      />
    </Card>
  );
}

/** Marks them as read, and gives those that were unread when she came, so that they stay labelled. */
function useNewOnes(items: Received, answeredAt?: number): string[] {
  const [markRead] = useMarkAnnouncementsReadMutation();
  const isVisible = useIsVisible();
  const [newOnes, setNewOnes] = useState<string[]>([]);
  const unread = items.filter(({ isRead }) => !isRead).map(({ id }) => id);
  const arrived = unread.filter((id) => !newOnes.includes(id));
  if (arrived.length > 0) setNewOnes([...newOnes, ...arrived]);

  // If marking fails, it is tried again with the next answer.
  const ids = unread.join(' ');
  useEffect(() => {
    if (ids && isVisible) void markRead(ids.split(' '));
  }, [ids, isVisible, markRead, answeredAt]);
  return newOnes;
}

function Announcements({ items, answeredAt }: { items: Received; answeredAt?: number }) {
  const newOnes = useNewOnes(items, answeredAt);
  const translations = useTranslations(
    'announcement',
    items.map(({ id }) => id),
  );
  return items.map(({ id, senderName, sentAt, body }) => (
    <Card key={id} component="article" sx={{ p: 2 }}>
      <Box sx={{ display: 'flex', alignItems: 'start', gap: 1, mb: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="subtitle2" component="h2">
            <bdi>{senderName ?? t('The school office')}</bdi>
          </Typography>
          <Caption>{formatMoment(sentAt)}</Caption>
        </Box>
        {newOnes.includes(id) && <StatusChip tone="info" label={tc('announcement', 'New')} />}
      </Box>
      <TranslatedText translation={translations.of(id)} text={body} />
    </Card>
  ));
}
