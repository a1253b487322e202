// The four headline figures.
import EmojiEventsOutlined from '@mui/icons-material/EmojiEventsOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import InsightsOutlined from '@mui/icons-material/InsightsOutlined';
import TaskAltOutlined from '@mui/icons-material/TaskAltOutlined';
import { useMemo } from 'react';
import { gradeFigures } from '@/domain/gradebook/gradeFigures';
import type { Standing } from '@/domain/gradebook/standing';
import { passMark } from '@/domain/grading/letters';
import { formatPercent } from '@/domain/grading/percent';
import { rulesOf } from '@/domain/grading/rules';
import type { Term } from '@/domain/schedule/calendar';
import { plural } from '@/lib/text';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';

/** `standings` are narrowed to the term, if there is one. */
export function GradeStats({ standings, term }: { standings: Standing[]; term: Term | null }) {
  const inTerm = term ? ` in ${term.name}` : '';
  const figures = useMemo(() => gradeFigures(standings), [standings]);
  const passing = `${figures.passingStudents} of ${plural(figures.gradedStudents, 'student')}`;
  const [first = 60, ...others] = new Set(
    standings.map(({ course }) => passMark(rulesOf(course).letters)),
  );
  const mark = others.length > 0 ? 'that pass' : `of ${first}% or more`;
  return (
    <StatGrid>
      <StatCard
        label="Class Average"
        value={formatPercent(figures.average)}
        caption={`Mean of ${term?.name ?? 'current'} grades`}
        icon={<InsightsOutlined />}
      />
      <StatCard
        label="Highest Grade"
        value={formatPercent(figures.highest)}
        caption={`Best single score${inTerm}`}
        icon={<EmojiEventsOutlined />}
      />
      <StatCard
        label="Total Students"
        value={figures.students}
        caption={`${figures.gradedStudents} with a grade${inTerm}`}
        icon={<GroupsOutlined />}
      />
      <StatCard
        label="Pass Rate"
        value={formatPercent(figures.passRate)}
        caption={`Single scores ${mark}${inTerm} · ${passing} passing`}
        icon={<TaskAltOutlined />}
      />
    </StatGrid>
  );
}
