// One student's results in one class.
import type { ReactNode } from 'react';
import type { Result, Standing } from '@/domain/gradebook/standing';
import { formatPercent } from '@/domain/grading/percent';
import { describeResult } from '@/domain/grading/result';
import { rulesOf } from '@/domain/grading/rules';
import { formatDay } from '@/lib/dates';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { StatusChip } from '@/ui/StatusChip';

function columnsFor({ course }: Standing): Column<Result>[] {
  const name = ({ assignment, grade }: Result) => (
    <>
      {assignment.title} {assignment.held && <StatusChip label="Held" tone="warning" />}
      <Caption>{grade.feedback}</Caption>
    </>
  );
  const score = ({ work, isOwed, carriedFrom }: Result) => (
    <>
      {describeResult(rulesOf(course), work) || (isOwed ? 'Not graded' : 'Not owed')}
      {carriedFrom && <Caption>The term’s grade came from {carriedFrom}</Caption>}
    </>
  );
  const columns: Column<Result>[] = [
    { title: 'Assignment', cell: name },
    { title: 'Due', wideOnly: true, cell: ({ work }) => formatDay(work.dueDate) },
    { title: 'Score', cell: score },
  ];
  if (course.rules.byStandards) return columns;
  return [
    ...columns,
    { title: 'Percent', wideOnly: true, cell: ({ percent }) => percent && formatPercent(percent) },
  ];
}

interface ResultsTableProps {
  standing: Standing;
  actions?: (result: Result) => ReactNode;
}

export function ResultsTable({ standing, actions }: ResultsTableProps) {
  return (
    <DataTable
      label="Grades"
      columns={columnsFor(standing)}
      rows={standing.results}
      rowKey={({ assignment }) => assignment.id}
      actions={actions}
    />
  );
}
