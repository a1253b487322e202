// Messages between teachers and guardians: the list, and beside it or in its place one thread.
import CampaignOutlined from '@mui/icons-material/CampaignOutlined';
import MailOutlined from '@mui/icons-material/MailOutlined';
import { Box, Button, Card } from '@mui/material';
import { may } from '@/domain/accounts/roles';
import { selectEveryStudent } from '@/domain/classes/roster';
import { shownName } from '@/domain/classes/shownName';
import { threadId, type Thread } from '@/domain/families/threads';
import { t } from '@/lib/words';
import { useRecords, useUser } from '@/sync/hooks';
import { EmptyState } from '@/ui/EmptyState';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { useIsNarrowerThan } from '@/ui/useIsNarrowerThan';
import { useUrlParam } from '@/ui/useUrlParam';
import { AnnouncementDialog } from '@/widgets/announcements/AnnouncementDialog';
import { useFamilyChildrenQuery } from '@/widgets/guardians/childrenApi';
import { CommsTabs } from '@/widgets/messages/CommsTabs';
import { useThreadsQuery } from '@/widgets/messages/messagesApi';
import { throughOutages, useMessagePolling } from '@/widgets/messages/polling';
import { Conversation } from './Conversation';
import { NobodyYet } from './NobodyYet';
import { StrayMessages } from './StrayMessages';
import { ThreadList } from './ThreadList';

const PANES = {
  display: 'grid',
  gap: 3,
  alignItems: 'start',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 3fr)' },
};
const WIDE_ONLY = { display: { xs: 'none', md: 'block' } };

export default function MessagesPage() {
  const isStaff = may(useUser(), 'teach');
  const threads = useThreadsQuery(undefined, useMessagePolling(15));
  const [announcing, setAnnouncing] = useUrlParam('announce', '', { push: true });
  const [openId] = useUrlParam('thread');
  // On a small screen an open conversation takes the place of all else.
  const isReading = useIsNarrowerThan('md') && threads.data?.some((it) => threadId(it) === openId);

  const announce = isStaff && !isReading && (
    <Button
      variant={openId ? 'outlined' : 'contained'}
      startIcon={<CampaignOutlined />}
      onClick={() => setAnnouncing('new')}
    >
      New Announcement
    </Button>
  );
  return (
    <Page title={t('Messages')} primary={announce}>
      {!isReading && <CommsTabs at="/messages" />}
      {!threads.isLoading && <StrayMessages threads={threads.data ?? []} />}
      <Loaded query={throughOutages(threads)}>
        {(all) => (all.length === 0 ? <NobodyYet isStaff={isStaff} /> : <Panes threads={all} />)}
      </Loaded>
      {isStaff && announcing === 'new' && (
        <AnnouncementDialog onClose={() => setAnnouncing(null)} />
      )}
    </Page>
  );
}

function Panes({ threads }: { threads: Thread[] }) {
  const [openId, setOpenId] = useUrlParam('thread', '', { push: true });
  const students = useRecords(selectEveryStudent);
  const isGuardian = threads.some(({ asGuardian }) => asGuardian);
  const { data: children = [] } = useFamilyChildrenQuery(undefined, { skip: !isGuardian });
  // Use the roster's labels, which have the preferred name and tell namesakes apart.
  const labels = new Map([
    ...children.map((child) => [child.id, shownName(child)] as const),
    ...students.map(({ id, label }) => [id, label] as const),
  ]);
  const labelled = threads.map((thread) => ({
    ...thread,
    studentName: labels.get(thread.studentId) ?? thread.studentName,
  }));
  const open = labelled.find((thread) => threadId(thread) === openId);

  return (
    <Box sx={PANES}>
      <Box sx={open && WIDE_ONLY}>
        <ThreadList threads={labelled} openId={openId} onOpen={setOpenId} />
      </Box>
      {open ? (
        <Conversation key={openId} thread={open} onBack={() => setOpenId(null)} />
      ) : (
        <Card sx={WIDE_ONLY}>
          <EmptyState
            icon={<MailOutlined />}
            title={openId ? t('That conversation is not available') : t('No conversation selected')}
            text={t('Choose one from the list to read it or to write.')}
          />
        </Card>
      )}
    </Box>
  );
}
