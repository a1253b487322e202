// How one assignment's scores are spread over the class's letters.
import { Typography } from '@mui/material';
import { assignmentFigures } from '@/domain/gradebook/gradeFigures';
import { shownGrade } from '@/domain/gradebook/shownGrade';
import type { Standing } from '@/domain/gradebook/standing';
import { formatPercent, meanOf } from '@/domain/grading/percent';
import { rulesOf } from '@/domain/grading/rules';
import type { Assignment } from '@/domain/records/records';
import { useRecords } from '@/sync/hooks';
import { CountChart } from '@/ui/chart/CountChart';
import { ViewDialog } from '@/ui/ViewDialog';
import { ByStandardsNote } from '@/widgets/grades/ByStandardsNote';

interface DistributionDialogProps {
  assignment: Assignment;
  standings: Standing[];
  onClose: () => void;
}

export function DistributionDialog({ assignment, standings, onClose }: DistributionDialogProps) {
  const inClass = useRecords((records) => records.class[assignment.classId]);
  const rules = rulesOf(inClass);
  const { percents, average, graded, students } = assignmentFigures(standings, assignment.id);
  const sorted = percents.toSorted((a, b) => a.compare(b));
  const middle = (sorted.length - 1) / 2;
  const median = meanOf(sorted.slice(Math.floor(middle), Math.ceil(middle) + 1));
  const letters = percents.map((percent) => shownGrade(percent, rules).letter);
  const bars = rules.letters.map(({ letter }) => ({
    label: letter,
    count: letters.filter((each) => each === letter).length,
  }));

  if (rules.byStandards) {
    return (
      <ViewDialog title={assignment.title} onClose={onClose}>
        <ByStandardsNote inClass={inClass} />
      </ViewDialog>
    );
  }
  return (
    <ViewDialog title={assignment.title} onClose={onClose}>
      {percents.length === 0 && <Typography>No score has a percentage yet.</Typography>}
      <CountChart
        title="Distribution"
        subtitle={`${graded} of ${students} graded · Mean ${formatPercent(average)} · Median ${formatPercent(median)}`}
        category="Letter"
        unit="Students"
        bars={bars}
      />
    </ViewDialog>
  );
}
