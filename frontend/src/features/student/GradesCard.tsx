// The student's grade in each class, past ones too, and their scores over time.
import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isMissing } from '@/domain/gradebook/course';
import { classesEverOf, isPast, standingLabel, standingsOfStudent } from '@/domain/gradebook/past';
import type { Standing } from '@/domain/gradebook/standing';
import { termStanding, type TermStanding } from '@/domain/gradebook/termStanding';
import { roundPercent } from '@/domain/grading/percent';
import { describeResult } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import { WHOLE_YEAR } from '@/domain/schedule/chosenTerm';
import { useAllRecords } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { TrendChart } from '@/ui/chart/TrendChart';
import { classColor } from '@/ui/classColor';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { ViewDialog } from '@/ui/ViewDialog';
import { Explanation } from '@/widgets/grades/Explanation';
import { ResultsTable } from '@/widgets/grades/ResultsTable';
import { TermPicker } from '@/widgets/grades/TermPicker';
import { useChosenTerm } from '@/widgets/grades/useChosenTerm';
import { useWithArchives } from '@/widgets/grades/useWithArchives';
import { CardLink, Line, Quiet } from './parts';

export function GradesCard({ studentId }: { studentId: string }) {
  const records = useAllRecords();
  const whole = useWithArchives(classesEverOf(records, studentId));
  const standings = standingsOfStudent(whole.data ?? records, studentId);
  const attended = standings.filter((each) => !isPast(each));
  const period = useChosenTerm(attended.map((each) => each.class));
  const present = attended.map((each) => termStanding(each, period.term));
  const charted = (present.length > 0 ? present : standings).filter(
    ({ course }) => !course.rules.byStandards,
  );
  return (
    <SectionCard
      title="Grades"
      subtitle={`The ${period.term?.name ?? 'current'} grade in each class, and scores by due date`}
      action={period.terms.length > 0 && <TermPicker {...period} />}
    >
      {standings.length === 0 && whole.data && (
        <Quiet>Grades appear once the student is in a class.</Quiet>
      )}
      {present.map((standing) => (
        <ClassGrade key={standing.class.id} standing={standing} />
      ))}
      {standings.filter(isPast).map((standing) => (
        <PastGrade key={standing.class.id} standing={standing} />
      ))}
      <Loaded
        query={whole}
        failure="The archived classes need the server, which cannot be reached."
      >
        {() => null}
      </Loaded>
      <TrendChart
        label="Scores over time"
        unit="%"
        span={[50, 100]}
        height={220}
        series={charted.map(scoresOf)}
      />
    </SectionCard>
  );
}

function ClassGrade({ standing }: { standing: TermStanding }) {
  const { class: inClass, student, shown, term, year, course } = standing;
  const choice = course.terms.length > 1 ? WHOLE_YEAR : term?.id;
  const whose = `class=${inClass.id}&standing=${inClass.id}_${student.id}`;
  const grades = `/grade-tracker?${whose}${choice ? `&term=${choice}` : ''}`;
  const hasYear = term !== null && (!course.rules.byStandards || year.mark !== undefined);
  const isNamed = term !== null && (!course.rules.byStandards || shown.mark !== undefined);
  const navigate = useNavigate();
  return (
    <Line
      end={
        <>
          <StatusChip
            {...shown}
            label={isNamed ? `${term.name}: ${shown.label}` : shown.label}
            onClick={() => void navigate(grades)}
          />
          <CardLink to={grades} about={`in ${inClass.name}`}>
            Edit grades
          </CardLink>
        </>
      }
    >
      {inClass.name}
      {hasYear && <Caption>Year: {year.label}</Caption>}
      <Caption>{summaryOf(standing, term?.name)}</Caption>
    </Line>
  );
}

function PastGrade({ standing }: { standing: Standing }) {
  const [isOpen, setOpen] = useState(false);
  const name = standingLabel(standing);
  const open = () => setOpen(true);
  return (
    <Line
      end={
        <>
          <StatusChip {...standing.shown} onClick={open} />
          <Button size="small" aria-label={`View grades in ${name}`} onClick={open}>
            View grades
          </Button>
        </>
      }
    >
      {name}
      <Caption>{summaryOf(standing)}</Caption>
      {isOpen && (
        <ViewDialog title={name} maxWidth="md" onClose={() => setOpen(false)}>
          <ResultsTable standing={standing} />
          {!standing.course.rules.byStandards && (
            <Box sx={{ mt: 2 }}>
              <Explanation course={standing.course} isOver />
            </Box>
          )}
        </ViewDialog>
      )}
    </Line>
  );
}

function summaryOf({ last, course }: Standing, termName?: string): string {
  const missing = course.work.filter(isMissing).length;
  const latest = last
    ? `Last: ${last.assignment.title}, ${describeResult(rulesOf(course), last.work)}`
    : `No grades ${termName ? `in ${termName} ` : ''}yet`;
  return missing > 0 ? `${latest} · ${missing} missing` : latest;
}

function scoresOf({ class: { id, name }, results }: Standing) {
  const points = results.flatMap(({ assignment, percent }) =>
    percent ? [{ day: assignment.dueDate, value: roundPercent(percent) }] : [],
  );
  return { name, color: classColor({ id, name }), points };
}
