// One class of a child: its grades, the levels, and the chosen term's released scores with their
// feedback.
import { Box, Typography } from '@mui/material';
import { adjustmentsOf, describeScore } from '@/domain/grading/result';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { capitalize } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { LevelList, ShortLevelList } from '@/widgets/grades/LevelList';
import { withClassDate } from './classDate';
import { GradeFigures } from './GradeFigures';
import { Row } from './Rows';
import { ShortList } from './ShortList';
import { termShown, WHOLE_YEAR } from './terms';
import { useChosenTerm } from './useChosenTerm';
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

/** What stands in place of the scores when there are none. */
function noScoresIn({ course, presentTerm, scores }: Schemas['ChildClass'], term: number | null) {
  const shown = term === null ? undefined : course.terms[term];
  if (term === null || !shown) return 'No scores yet.';
  if (shown.carried) return `The grade for ${shown.name} comes from ${shown.carried.className}.`;
  const none = `No scores in ${shown.name}${term < presentTerm ? '' : ' yet'}.`;
  return scores.length > 0 ? `${none} Choose ${WHOLE_YEAR} above to see the others.` : none;
}

interface ClassCardProps {
  inClass: Schemas['ChildClass'];
  /** Whose report cards to lead to. A preview has none. */
  studentId?: string;
}

export function ClassCard({ inClass, studentId }: ClassCardProps) {
  const { name, teachers, standards, course, presentTerm } = inClass;
  const [chosen] = useChosenTerm();
  const term = termShown(inClass, chosen);
  const scores = inClass.scores.filter((work) => term === null || work.term === term);
  const rules = rulesOf(course);
  const Levels = rules.byStandards ? LevelList : ShortLevelList;
  const hasLevels = rules.byStandards || standards.length > 0;
  return (
    <SectionCard title={name} subtitle={teachers.join(', ')}>
      <GradeFigures inClass={inClass} studentId={studentId} />
      {hasLevels && (
        <>
          <Heading>Standards</Heading>
          <Box sx={{ mb: 2 }}>
            {term !== null && term !== presentTerm && (
              <Caption>These are today’s levels, whichever term is chosen.</Caption>
            )}
            <Levels results={standards} rule={rules.mastery} />
          </Box>
          <Heading>Scores</Heading>
        </>
      )}
      <ShortList key={term} empty={noScoresIn(inClass, term)}>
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
