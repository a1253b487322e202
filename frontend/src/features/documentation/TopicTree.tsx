// The searchable tree of topics and their sections.
import SearchOffOutlined from '@mui/icons-material/SearchOffOutlined';
import { Box, Button, Card, List } from '@mui/material';
import { filterTopics, type Topic } from '@/domain/manual/topic';
import { t } from '@/lib/words';
import { EmptyState } from '@/ui/EmptyState';
import { SearchField } from '@/ui/SearchField';
import { useUrlParam } from '@/ui/useUrlParam';
import { TopicBranch } from './TopicBranch';

interface TopicTreeProps {
  topics: Topic[];
  chosenTopic: string;
  chosenSection: string;
}

const FRAME = {
  display: 'flex',
  flexDirection: 'column',
  maxHeight: { md: 'calc(100dvh - 92px)' },
};

export function TopicTree({ topics, chosenTopic, chosenSection }: TopicTreeProps) {
  const [query, setQuery] = useUrlParam('search');
  const found = filterTopics(topics, query);

  return (
    <Card component="nav" aria-label={t('Topics')} sx={FRAME}>
      <Box sx={{ p: 1.5, pb: 0.5, '& .MuiTextField-root': { width: '100%' } }}>
        <SearchField label={t('Search documentation')} value={query} onChange={setQuery} />
      </Box>
      {found.length === 0 ? (
        <EmptyState
          icon={<SearchOffOutlined />}
          title={t('No topics found')}
          text={t('Try a single word, such as import or print.')}
          action={<Button onClick={() => setQuery(null)}>{t('Clear search')}</Button>}
        />
      ) : (
        <List sx={{ p: 1, overflowY: 'auto' }}>
          {found.map((topic) => (
            <TopicBranch
              key={topic.name}
              topic={topic}
              query={query}
              chosenSection={topic.name === chosenTopic ? chosenSection : null}
            />
          ))}
        </List>
      )}
    </Card>
  );
}
