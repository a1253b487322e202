// Each student's totals: searched, sorted and paged on the screen, and exported from all pages.
import { Box, Link } from '@mui/material';
import { useMemo } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { Totals } from '@/domain/attendance/rules';
import { matches, plural } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import { useFilter } from '@/ui/useListFilters';
import { usePagedRows } from '@/ui/usePagedRows';
import { PhoneTally, tallyColumns } from './columns';
import type { Report } from './reportApi';
import { ReportExport, scopeInWords, type ViewProps } from './ReportExport';
import { gradeName, recordedTitle, studentsTable } from './tables';

type Row = Report['students'][number];

const TITLE = 'Attendance by student';
const CHRONIC = { value: 'chronic', label: 'Chronically absent' };
/** The lowest rank comes first. Ties keep the server's order, which is by name. */
const ORDERS = [
  { value: 'rate', label: 'Lowest attendance', rank: ({ rate }: Totals) => rate ?? 100 },
  { value: 'absent', label: 'Most absences', rank: ({ absent }: Totals) => -absent },
  { value: 'tardy', label: 'Most tardies', rank: ({ tardy }: Totals) => -tardy },
];

export function StudentsView({ report, scope }: ViewProps) {
  const [search, setSearch] = useFilter('search');
  const [show, setShow] = useFilter('show');
  const [sort, setSort] = useFilter('sort');
  const isChronicOnly = show === CHRONIC.value;
  const order = ORDERS.find(({ value }) => value === sort);
  const rows = useMemo(() => {
    const found = report.students
      .filter(({ totals }) => totals.chronic || !isChronicOnly)
      .filter(({ student }) => matches(search, student.name, student.preferredName, student.sisId));
    return order ? found.sort((a, b) => order.rank(a.totals) - order.rank(b.totals)) : found;
  }, [report, isChronicOnly, search, order]);
  const { shown, pager } = usePagedRows(rows);

  const narrowedTo = [...scope.narrowedTo];
  if (isChronicOnly) narrowedTo.push(CHRONIC.label);
  if (search.trim()) narrowedTo.push(`Matching “${search.trim()}”`);
  const exportButton = rows.length > 0 && (
    <ReportExport
      title={TITLE}
      scope={{ ...scope, narrowedTo }}
      getTable={() => studentsTable(rows, scope.basis)}
    />
  );
  return (
    <SectionCard
      flush
      title={TITLE}
      subtitle={`${plural(rows.length, 'student')} · ${scopeInWords(scope)}`}
      action={exportButton}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, px: { xs: 2, md: 2.5 }, pb: 1.5 }}>
        <SearchField label="Search by name or ID" value={search} onChange={setSearch} />
        <FilterRow>
          <FilterSelect
            label="Show"
            allLabel="All students"
            options={[CHRONIC]}
            value={isChronicOnly ? CHRONIC.value : ''}
            onChange={setShow}
          />
          <FilterSelect
            label="Sort"
            allLabel="Sort by name"
            options={ORDERS}
            value={order?.value ?? ''}
            onChange={setSort}
          />
        </FilterRow>
      </Box>
      {rows.length === 0 ? (
        <EmptyState title={search ? 'Nobody matches' : 'Nobody is chronically absent'} />
      ) : (
        <DataTable
          label={TITLE}
          rows={shown}
          rowKey={({ student }) => student.id}
          columns={[
            { title: 'Student', cell: (row) => <Student {...row} /> },
            ...tallyColumns(recordedTitle(scope.basis), ({ totals }: Row) => totals),
          ]}
        />
      )}
      <Pager {...pager} />
    </SectionCard>
  );
}

function Student({ student: { id, name, gradeLevel, sisId }, totals }: Row) {
  const details = [gradeLevel && gradeName(gradeLevel), sisId && `ID ${sisId}`];
  return (
    <>
      <Link
        component={RouterLink}
        to={`/admin/students/${id}`}
        color="inherit"
        underline="hover"
        sx={{ mr: 1 }}
      >
        {name}
      </Link>
      {totals.chronic && <StatusChip label={CHRONIC.label} tone="warning" />}
      <Caption>{details.filter(Boolean).join(' · ')}</Caption>
      <PhoneTally tally={totals} />
    </>
  );
}
