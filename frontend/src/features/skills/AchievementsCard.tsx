// The latest records at Advanced, or at the top of a standard's scale.
import EmojiEventsOutlined from '@mui/icons-material/EmojiEventsOutlined';
import { List, ListItem, ListItemText, Typography } from '@mui/material';
import { newestFirst, type Observation } from '@/domain/skills/skillProgress';
import { levelNumber } from '@/domain/standards/scale';
import { formatDay } from '@/lib/dates';
import { IconTile } from '@/ui/IconTile';
import { SectionCard } from '@/ui/SectionCard';
import { StudentLink } from '@/ui/StudentLink';

const SHOWN = 3;

export function AchievementsCard({ observations }: { observations: Observation[] }) {
  const latest = observations
    .filter(({ record, scale }) => levelNumber(record.level) === scale.levels.length)
    .sort(newestFirst)
    .slice(0, SHOWN);
  return (
    <SectionCard title="Recent Achievements">
      {latest.length === 0 ? (
        <Typography variant="body2" color="textSecondary">
          A student who reaches Advanced in a skill appears here.
        </Typography>
      ) : (
        <List disablePadding>
          {latest.map(({ student, skill, record }) => (
            <ListItem key={record.id} disablePadding sx={{ gap: 1.5, overflowWrap: 'anywhere' }}>
              <IconTile size={32} tone="success">
                <EmojiEventsOutlined />
              </IconTile>
              <ListItemText
                primary={<StudentLink student={student} />}
                secondary={`${skill.name} · ${formatDay(record.date, 'MMM d')}`}
              />
            </ListItem>
          ))}
        </List>
      )}
    </SectionCard>
  );
}
