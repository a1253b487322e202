// Each day's attendance, the latest first.
import { formatDay } from '@/lib/dates';
import { DataTable } from '@/ui/DataTable';
import { Pager } from '@/ui/Pager';
import { SectionCard } from '@/ui/SectionCard';
import { usePagedRows } from '@/ui/usePagedRows';
import { PhoneTally, tallyColumns } from './columns';
import type { Report } from './reportApi';
import { ReportExport, scopeInWords, type ViewProps } from './ReportExport';
import { daysTable } from './tables';

type Row = Report['days'][number];

const TITLE = 'Attendance by day';

export function DaysView({ report: { days }, scope }: ViewProps) {
  const { shown, pager } = usePagedRows(days.toReversed());
  const describe = (day: Row) => (
    <>
      {formatDay(day.date, 'EEE, MMM d, yyyy')}
      <PhoneTally tally={day} />
    </>
  );
  return (
    <SectionCard
      flush
      title={TITLE}
      subtitle={scopeInWords(scope)}
      action={<ReportExport title={TITLE} scope={scope} getTable={() => daysTable(days)} />}
    >
      <DataTable
        label={TITLE}
        rows={shown}
        rowKey={({ date }) => date}
        columns={[
          { title: 'Date', cell: describe },
          ...tallyColumns('Students', (day: Row) => day),
        ]}
      />
      <Pager {...pager} />
    </SectionCard>
  );
}
