// Attendance in each class. These are always days in the class, as its teacher sees them.
import { Caption } from '@/ui/Caption';
import { DataTable } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { SectionCard } from '@/ui/SectionCard';
import { ShareBar } from '@/ui/ShareBar';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { groupColumns, PhoneTally } from './columns';
import type { Report } from './reportApi';
import { ReportExport, scopeInWords, type Scope, type ViewProps } from './ReportExport';
import { classesTable } from './tables';

type Row = Report['classes'][number];

const TITLE = 'Attendance by class';
const BY_RATE = { value: 'rate', label: 'Lowest attendance' };

export function ClassesView({ report: { classes }, scope: whole }: ViewProps) {
  const [sort, setSort] = useFilter('sort');
  const isByRate = sort === BY_RATE.value;
  const rateOf = ({ totals }: Row) => totals.rate ?? 100;
  const rows = isByRate ? classes.toSorted((a, b) => rateOf(a) - rateOf(b)) : classes;
  const { shown, pager } = usePagedRows(rows);
  const scope: Scope = { ...whole, basis: 'Days in class' };
  if (rows.length === 0) return <EmptyState title="No class took attendance in this period" />;

  const controls = (
    <FilterRow>
      <FilterSelect
        label="Sort"
        allLabel="Sort by name"
        options={[BY_RATE]}
        value={isByRate ? BY_RATE.value : ''}
        onChange={setSort}
      />
      <ReportExport title={TITLE} scope={scope} getTable={() => classesTable(rows)} />
    </FilterRow>
  );
  const describe = (row: Row) => (
    <>
      {row.name}
      <Caption>{row.teachers.join(', ')}</Caption>
      <PhoneTally tally={row.totals} />
      <ShareBar percent={rateOf(row)} />
    </>
  );
  return (
    <SectionCard flush title={TITLE} subtitle={scopeInWords(scope)} action={controls}>
      <DataTable
        label={TITLE}
        rows={shown}
        rowKey={({ id }) => id}
        columns={[{ title: 'Class', cell: describe }, ...groupColumns<Row>(scope.basis)]}
      />
      <Pager {...pager} />
    </SectionCard>
  );
}
