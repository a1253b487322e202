// One class of a child: the current grade, the levels, and the released scores with their feedback.
import { Box, Typography } from '@mui/material';
import { adjustmentsOf, describeScore } from '@/domain/grading/result';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { SectionCard } from '@/ui/SectionCard';
import { LevelList, ShortLevelList } from '@/widgets/grades/LevelList';
import { withClassDate } from './classDate';
import { GradeFigure } from './GradeFigure';
import { Row } from './Rows';
import { ShortList } from './ShortList';
import { WorkDirections } from './WorkDirections';
import { WorkMarks } from './WorkMarks';

function detailOf(rules: GradeRules, work: Schemas['CourseWork']): string {
  const due = withClassDate(`Due ${formatDay(work.dueDate, 'MMM d')}`, work);
  return [capitalize(work.type), due, ...adjustmentsOf(rules, work)].join(' · ');
}

function Heading({ children }: { children: string }) {
  return (
    <Typography variant="subtitle1" component="h3" gutterBottom>
      {children}
    </Typography>
  );
}

export function ClassCard({ inClass }: { inClass: Schemas['ChildClass'] }) {
  const { name, teachers, scores, standards, course } = inClass;
  const rules = rulesOf(course);
  const Levels = rules.byStandards ? LevelList : ShortLevelList;
  const hasLevels = rules.byStandards || standards.length > 0;
  return (
    <SectionCard
      title={name}
      subtitle={teachers.join(', ')}
      action={!rules.byStandards && <GradeFigure inClass={inClass} />}
    >
      {hasLevels && (
        <>
          <Heading>Standards</Heading>
          <Box sx={{ mb: 2 }}>
            <Levels results={standards} rule={rules.mastery} />
          </Box>
          <Heading>Scores</Heading>
        </>
      )}
      <ShortList empty="No scores yet.">
        {scores.map((work) => (
          <Row
            key={work.id}
            title={work.title}
            detail={detailOf(rules, work)}
            text={work.feedback}
            end={describeScore(work) || 'Not graded'}
          >
            <WorkMarks inClass={inClass} work={work} />
            <WorkDirections inClass={inClass} workId={work.id} />
          </Row>
        ))}
      </ShortList>
    </SectionCard>
  );
}
