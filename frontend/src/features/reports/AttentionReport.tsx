// Students who are failing a class or have missing work in it.
import type { Schemas } from '@/domain/records/records';
import type { Column } from '@/ui/DataTable';
import { Loaded } from '@/ui/Loaded';
import { StatusChip } from '@/ui/StatusChip';
import { ReportList } from './ReportList';
import { current, useAttentionReportQuery } from './reportsApi';
import { EXPORTED_STUDENT, studentColumn } from './studentColumns';
import type { Subset, View } from './view';

type Concern = Schemas['ReportConcern'];

function GradeChip({ percent, letter, failing }: Concern) {
  // A class that is graded by standards has no grade to show.
  if (percent == null) return null;
  return <StatusChip label={`${percent}% ${letter ?? ''}`} tone={failing ? 'error' : 'neutral'} />;
}

const SUBSETS: Subset<Concern>[] = [
  { value: 'failing', label: 'Failing', has: ({ failing }) => failing },
  { value: 'missing', label: 'Missing work', has: ({ missing }) => missing > 0 },
];

const COLUMNS: Column<Concern>[] = [
  studentColumn<Concern>(({ className }) => className),
  { title: 'Class', wideOnly: true, cell: ({ className }) => className },
  { title: 'Grade', cell: (row) => <GradeChip {...row} /> },
  { title: 'Missing', align: 'right', cell: ({ missing }) => missing },
];

export function AttentionReport({ view }: { view: View }) {
  const query = useAttentionReportQuery(view.coverage);
  return (
    <Loaded query={current(query)}>
      {(rows) => (
        <ReportList
          view={view}
          title="Failing or missing work"
          subtitle="A current grade that fails on its class’s scale, or work marked missing with no score."
          empty="Nobody is failing or missing work"
          rows={rows}
          rowKey={({ classId, student }) => classId + student.id}
          searched={({ student, className }) => [student.name, student.sisId, className]}
          subsets={SUBSETS}
          columns={COLUMNS}
          exported={{
            ...EXPORTED_STUDENT,
            Class: ({ className }) => className,
            'Grade (%)': ({ percent }) => percent,
            Letter: (row) => row.letter,
            Missing: ({ missing }) => missing,
          }}
        />
      )}
    </Loaded>
  );
}
