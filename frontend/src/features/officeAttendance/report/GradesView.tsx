// Attendance and chronic absence in each grade level.
import { Box } from '@mui/material';
import { CountChart } from '@/ui/chart/CountChart';
import { DataTable } from '@/ui/DataTable';
import { SectionCard } from '@/ui/SectionCard';
import { groupColumns, PhoneTally } from './columns';
import type { Report } from './reportApi';
import { ReportExport, scopeInWords, type ViewProps } from './ReportExport';
import { gradeName, gradesTable, RATE } from './tables';

type Row = Report['grades'][number];

const TITLE = 'Attendance by grade';
const CHARTS = {
  display: 'grid',
  gap: 2,
  alignItems: 'start',
  gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 22rem), 1fr))',
};

export function GradesView({ report: { grades }, scope }: ViewProps) {
  const barsOf = (figure: 'rate' | 'chronic') =>
    grades.map((it) => ({ label: it.gradeLevel ?? 'None', count: it.totals[figure] ?? 0 }));
  const describe = ({ gradeLevel, totals }: Row) => (
    <>
      {gradeName(gradeLevel)}
      <PhoneTally tally={totals} />
    </>
  );
  const getTable = () => gradesTable(grades, scope.basis);
  return (
    <>
      <SectionCard
        flush
        title={TITLE}
        subtitle={scopeInWords(scope)}
        action={<ReportExport title={TITLE} scope={scope} getTable={getTable} />}
      >
        <DataTable
          label={TITLE}
          rows={grades}
          rowKey={({ gradeLevel }) => gradeName(gradeLevel)}
          columns={[{ title: 'Grade', cell: describe }, ...groupColumns<Row>(scope.basis)]}
        />
      </SectionCard>
      <Box sx={CHARTS}>
        <CountChart
          title="Average daily attendance by grade"
          subtitle="In percent, by each student’s present grade level."
          category="Grade"
          unit={RATE}
          bars={barsOf('rate')}
        />
        <CountChart
          title="Chronic absence by grade"
          subtitle="Students who missed 10% of their days or more."
          category="Grade"
          unit="Students"
          bars={barsOf('chronic')}
        />
      </Box>
    </>
  );
}
