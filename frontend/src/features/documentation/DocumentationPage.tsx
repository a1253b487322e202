// The user manual: a tree of topics beside the one being read. A phone shows one or the other.
import ChatOutlined from '@mui/icons-material/ChatOutlined';
import { Alert, Box, Button } from '@mui/material';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { Page } from '@/ui/Page';
import { Spinner } from '@/ui/Spinner';
import { useChat } from '@/ui/useChat';
import { useUrlParam } from '@/ui/useUrlParam';
import { useManual } from '@/widgets/manual/useManual';
import { TopicCards } from './TopicCards';
import { TopicTree } from './TopicTree';
import { TopicView } from './TopicView';

const COLUMNS = {
  display: 'grid',
  alignItems: 'start',
  gap: 3,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '18rem minmax(0, 1fr)' },
};
const WIDE_ONLY = { xs: 'none', md: 'block' };

export default function DocumentationPage() {
  const [topicName] = useUrlParam('topic');
  const [sectionSlug] = useUrlParam('section');
  const chat = useChat();
  const manual = useManual();
  if (!manual) return <Spinner />;

  const { topics } = manual;
  const topic = topics.find(({ name }) => name === topicName);

  return (
    <Page
      title={t('Documentation')}
      subtitle={t('What each screen does, and how to use it.')}
      actions={
        <Button variant="outlined" startIcon={<ChatOutlined />} onClick={chat.open}>
          {t('Ask a Question')}
        </Button>
      }
    >
      {manual.hasFailed && (
        <Alert severity="warning">
          {t('The translation could not be loaded, so this is in English.')}
        </Alert>
      )}
      {topicName && !topic && (
        <Alert severity="info">
          {t('The manual has no such topic. Choose one below, or search.')}
        </Alert>
      )}
      <Box sx={COLUMNS}>
        <Box sx={{ display: topic && WIDE_ONLY, position: { md: 'sticky' }, top: 76 }}>
          <TopicTree topics={topics} chosenTopic={topicName} chosenSection={sectionSlug} />
        </Box>
        {topic ? (
          <TopicView
            topic={topic}
            next={topics[topics.indexOf(topic) + 1]}
            chosenSection={sectionSlug}
          />
        ) : (
          <Box sx={{ display: WIDE_ONLY }}>
            <TopicCards topics={topics} />
          </Box>
        )}
      </Box>
      {manual.language !== 'en' && (
        <Caption>
          {t('This is the part of the manual for families. The part for staff is only in English.')}{' '}
          {t('Translations were written by an AI model, and not reviewed by a native speaker.')}
        </Caption>
      )}
    </Page>
  );
}
