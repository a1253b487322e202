// One topic in full, scrolled to the chosen section.
import ArrowBack from '@mui/icons-material/ArrowBack';
import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Button, Card, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import { Link } from 'react-router-dom';
import { topicPath, type Topic } from '@/domain/manual/topic';
import { t } from '@/lib/words';
import { Markdown } from '@/ui/Markdown';
import { useUrlParam } from '@/ui/useUrlParam';

const INSET = { xs: 2, md: 4 };
const SECTION = { px: INSET, py: 3, borderTop: 1, borderColor: 'divider', scrollMarginTop: 60 };
const CHOSEN = { boxShadow: 'inset 3px 0', color: 'primary.main' };
const MEASURE = { maxWidth: '44rem', color: 'text.primary' };

interface TopicViewProps {
  topic: Topic;
  next: Topic | undefined;
  chosenSection: string;
}

export function TopicView({ topic, next, chosenSection }: TopicViewProps) {
  const [query] = useUrlParam('search');
  const top = useRef<HTMLDivElement>(null);
  const chosen = useRef<HTMLElement>(null);

  useEffect(() => {
    if (chosen.current) chosen.current.scrollIntoView();
    else scrollTo(0, 0);
    (chosen.current ?? top.current)?.focus({ preventScroll: true });
  }, [topic, chosenSection]);

  return (
    <Card component="article" aria-label={topic.title}>
      <Box ref={top} tabIndex={-1} sx={{ px: INSET, pt: { xs: 1, md: 3.5 }, pb: 3 }}>
        <Button
          component={Link}
          to={{ search: query && `search=${encodeURIComponent(query)}` }}
          startIcon={<ArrowBack />}
          sx={{ display: { md: 'none' }, ml: -1.25, mb: 0.5 }}
        >
          {t('All topics')}
        </Button>
        <Box sx={MEASURE}>
          <Typography variant="h2" sx={{ mb: 1 }}>
            {topic.title}
          </Typography>
          <Markdown>{topic.intro}</Markdown>
        </Box>
      </Box>
      {topic.sections.map(({ slug, title, body }) => (
        <Box
          key={slug}
          component="section"
          aria-label={title}
          tabIndex={-1}
          ref={slug === chosenSection ? chosen : null}
          sx={[SECTION, slug === chosenSection && CHOSEN]}
        >
          <Box sx={MEASURE}>
            <Typography variant="h3" sx={{ mb: 1 }}>
              {title}
            </Typography>
            <Markdown>{body}</Markdown>
          </Box>
        </Box>
      ))}
      {next && (
        <Box sx={{ ...SECTION, py: 1.5 }}>
          <Button
            component={Link}
            to={topicPath(next)}
            endIcon={<ArrowForward />}
            sx={{ ml: -1.75 }}
          >
            {t('Next: {topic}', { topic: next.title })}
          </Button>
        </Box>
      )}
    </Card>
  );
}
