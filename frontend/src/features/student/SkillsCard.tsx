// The student's latest level in each skill, and how it came about.
import { Box } from '@mui/material';
import { formatPercent } from '@/domain/grading/percent';
import { skillSeries, type StudentProgress } from '@/domain/skills/skillProgress';
import { LEVELS, skillTone } from '@/domain/standards/scale';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { TrendChart } from '@/ui/chart/TrendChart';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { CardLink, Line, Quiet } from './parts';

export function SkillsCard({
  progress,
  isFormer,
}: {
  progress: StudentProgress;
  isFormer: boolean;
}) {
  const { student, skills, standards, percent } = progress;
  const hasRecords = skills.length + standards.length > 0;
  const scope = standards.length > 0 ? ' overall' : '';
  return (
    <SectionCard
      title="Skills"
      subtitle={skills.length > 0 && percent && `${formatPercent(percent)} progress${scope}`}
      action={
        <>
          {hasRecords && (
            <CardLink to={`/student-progress?history=${student.id}`}>All records</CardLink>
          )}
          {!isFormer && (
            <CardLink to={`/student-progress?record=new&student=${student.id}`}>
              Record progress
            </CardLink>
          )}
        </>
      }
    >
      {skills.length === 0 && <Quiet>No skills recorded outside a class.</Quiet>}
      {skills.map(({ skill, latest }) => (
        <Line
          key={skill.id}
          end={<StatusChip label={latest.level} tone={skillTone(latest.level)} />}
        >
          {skill.name}
          <Caption>{[formatDay(latest.date), latest.notes].filter(Boolean).join(' · ')}</Caption>
        </Line>
      ))}
      {skills.some(({ records }) => records.length > 1) && (
        <Box sx={{ mt: 2 }}>
          <TrendChart
            apart
            label="Skill levels over time"
            levels={LEVELS}
            series={skillSeries(progress)}
          />
        </Box>
      )}
    </SectionCard>
  );
}
