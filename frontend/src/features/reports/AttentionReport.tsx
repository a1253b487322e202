// Students who are failing a class or have missing work in it.
import { MARK_NAMES } from '@/domain/gradebook/shownGrade';
import type { Schemas } from '@/domain/records/records';
import type { Column } from '@/ui/DataTable';
import { Loaded } from '@/ui/Loaded';
import { StatusChip } from '@/ui/StatusChip';
import { ReportList } from './ReportList';
import { current, useAttentionReportQuery } from './reportsApi';
import { EXPORTED_STUDENT, studentColumn } from './studentColumns';
import type { Subset, View } from './view';

type Concern = Schemas['ReportConcern'];
type Grade = Schemas['ShownGrade'];

const letterOrMark = ({ letter, mark }: Grade) => (mark ? MARK_NAMES[mark] : letter);

function GradeChip({ grade }: { grade?: Grade | null }) {
  // A class that is graded by standards has no grade to show.
  const letter = grade && letterOrMark(grade);
  if (!letter) return null;
  const label = grade.percent == null ? letter : `${grade.percent}% ${letter}`;
  return <StatusChip label={label} tone={grade.failing ? 'error' : 'neutral'} />;
}

const SUBSETS: Subset<Concern>[] = [
  { value: 'failing', label: 'Failing', has: ({ failing }) => failing },
  { value: 'missing', label: 'Missing work', has: ({ missing }) => missing > 0 },
];

const YEAR: Column<Concern> = {
  title: 'Year',
  cell: ({ year }) => <GradeChip grade={year} />,
};

const columnsFor = (termName?: string): Column<Concern>[] => [
  studentColumn<Concern>(({ className }) => className),
  { title: 'Class', wideOnly: true, cell: ({ className }) => className },
  { title: termName ?? 'Grade', cell: (row) => <GradeChip grade={row} /> },
  ...(termName ? [YEAR] : []),
  { title: 'Missing', align: 'right', cell: ({ missing }) => missing },
];

const EXPORTED_YEAR = {
  'Year’s grade (%)': ({ year }: Concern) => year?.percent,
  'Year’s letter': ({ year }: Concern) => year && letterOrMark(year),
};

export function AttentionReport({ view }: { view: View }) {
  const query = useAttentionReportQuery(view.coverage);
  return (
    <Loaded query={current(query)}>
      {(rows) => (
        <ReportList
          view={view}
          title="Failing or missing work"
          subtitle={`A ${view.termName ?? 'current'} grade that fails on its class’s scale, a No Pass, or work marked missing with no score.`}
          empty="Nobody is failing or missing work"
          rows={rows}
          rowKey={({ classId, student }) => classId + student.id}
          searched={({ student, className }) => [student.name, student.sisId, className]}
          subsets={SUBSETS}
          columns={columnsFor(view.termName)}
          exported={{
            ...EXPORTED_STUDENT,
            Class: ({ className }) => className,
            'Grade (%)': ({ percent }) => percent,
            Letter: letterOrMark,
            Missing: ({ missing }) => missing,
            ...(view.termName && EXPORTED_YEAR),
          }}
        />
      )}
    </Loaded>
  );
}
