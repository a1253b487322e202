// One class of a child: its grades, the levels, and the chosen term's released scores with their
// feedback.
import { Box, Typography } from '@mui/material';
import { adjustmentsOf, describeScore } from '@/domain/grading/result';
import { rulesOf, type GradeRules } from '@/domain/grading/rules';
import type { Schemas } from '@/domain/records/records';
import { formatDay } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { isolated } from '@/lib/numbers';
import { capitalize } from '@/lib/text';
import { t } from '@/lib/words';
import { Caption } from '@/ui/Caption';
import { SectionCard } from '@/ui/SectionCard';
import { LevelList, ShortLevelList } from '@/widgets/grades/LevelList';
import { withClassDate } from './classDate';
import { GradeFigures } from './GradeFigures';
import { Row } from './Rows';
import { ShortList } from './ShortList';
import { termShown } from './terms';
import { useChosenTerm } from './useChosenTerm';
import { WorkDirections } from './WorkDirections';
import { WorkMarks } from './WorkMarks';

function detailOf(rules: GradeRules, work: Schemas['CourseWork']): string {
  const due = withClassDate(t('Due {day}', { day: formatDay(work.dueDate, 'MMM d') }), work);
  return dotted(t(capitalize(work.type)), due, ...adjustmentsOf(rules, work));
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
  if (term === null || !shown) return t('No scores yet.');
  const values = { term: shown.name };
  if (shown.carried) {
    const { className } = shown.carried;
    return t('The grade for {term} comes from {className}.', { ...values, className });
  }
  const none = t(term < presentTerm ? 'No scores in {term}.' : 'No scores in {term} yet.', values);
  return scores.length > 0 ? `${none} ${t('Choose Whole year above to see the others.')}` : none;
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
    <SectionCard title={name} subtitle={isolated(teachers.join(', '))}>
      <GradeFigures inClass={inClass} studentId={studentId} />
      {hasLevels && (
        <>
          <Heading>{t('Standards')}</Heading>
          <Box sx={{ mb: 2 }}>
            {term !== null && term !== presentTerm && (
              <Caption>{t('These are today’s levels, whichever term is chosen.')}</Caption>
            )}
            <Levels results={standards} rule={rules.mastery} />
          </Box>
          <Heading>{t('Scores')}</Heading>
        </>
      )}
      <ShortList key={term} empty={noScoresIn(inClass, term)}>
        {scores.map((work) => (
          <Row
            key={work.id}
            title={work.title}
            detail={detailOf(rules, work)}
            text={work.feedback}
            end={describeScore(work) || t('Not graded')}
          >
            <WorkMarks inClass={inClass} work={work} />
            <WorkDirections inClass={inClass} workId={work.id} />
          </Row>
        ))}
      </ShortList>
    </SectionCard>
  );
}
