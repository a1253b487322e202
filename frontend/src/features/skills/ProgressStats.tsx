// The headline figures of the students who are listed.
import EmojiEventsOutlined from '@mui/icons-material/EmojiEventsOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import TaskAltOutlined from '@mui/icons-material/TaskAltOutlined';
import TrendingUpOutlined from '@mui/icons-material/TrendingUpOutlined';
import { formatPercent } from '@/domain/grading/percent';
import {
  progressFigures,
  TOP_PERFORMER_FROM,
  type StudentProgress,
} from '@/domain/skills/skillProgress';
import { plural } from '@/lib/text';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';

export function ProgressStats({ listed, scope }: { listed: StudentProgress[]; scope: string }) {
  const { average, recorded, topPerformers, mastered } = progressFigures(listed);
  const hasOnlyLevels = recorded === 0 && listed.some(({ standards }) => standards.length > 0);
  return (
    <StatGrid>
      {!hasOnlyLevels && (
        <>
          <StatCard
            label="Average Progress"
            value={formatPercent(average)}
            caption={`${plural(recorded, 'student')} with a percentage`}
            icon={<TrendingUpOutlined />}
          />
          <StatCard
            label="Top Performers"
            value={topPerformers}
            caption={`Progress of ${TOP_PERFORMER_FROM}% or more`}
            icon={<EmojiEventsOutlined />}
          />
        </>
      )}
      <StatCard
        label="Total Students"
        value={listed.length}
        caption={scope}
        icon={<GroupsOutlined />}
      />
      <StatCard
        label="Skills Mastered"
        value={mastered}
        caption="Latest level is Advanced, or the top"
        icon={<TaskAltOutlined />}
      />
    </StatGrid>
  );
}
