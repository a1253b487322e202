// The manual at a glance, shown until a topic is chosen.
import { Box, Card, CardActionArea, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { plainText, topicPath, type Topic } from '@/domain/manual/topic';

const GRID = {
  display: 'grid',
  gap: 2,
  gridTemplateColumns: 'repeat(auto-fill, minmax(16rem, 1fr))',
};

export function TopicCards({ topics }: { topics: Topic[] }) {
  return (
    <Box sx={GRID}>
      {topics.map((topic) => (
        <Card key={topic.name}>
          <CardActionArea component={Link} to={topicPath(topic)} sx={{ height: '100%', p: 2.5 }}>
            <Typography variant="h4" component="h2">
              {topic.title}
            </Typography>
            <Typography variant="body2" color="textSecondary" sx={{ mt: 0.75 }}>
              {plainText(topic.intro)}
            </Typography>
          </CardActionArea>
        </Card>
      ))}
    </Box>
  );
}
