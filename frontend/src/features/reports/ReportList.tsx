// A report's rows: narrowed, searched and paged on screen, and exported or printed from all pages.
import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Cell } from '@/lib/table';
import { matches } from '@/lib/text';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { ExportButtons } from '@/ui/ExportButtons';
import { FilterRow } from '@/ui/FilterRow';
import { FilterSelect } from '@/ui/FilterSelect';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { useIsPhone } from '@/ui/useIsPhone';
import type { Subset, View } from './view';

const PAGE_SIZE = 50;

interface ReportListProps<Row> {
  view: View;
  title: string;
  subtitle: string;
  /** What to say when the report has no rows at all. */
  empty: string;
  rows: readonly Row[];
  rowKey: (row: Row) => string;
  searched: (row: Row) => (string | null | undefined)[];
  subsets?: Subset<Row>[];
  /** A control of the report's own, beside the search. */
  filter?: ReactNode;
  columns: Column<Row>[];
  /** The columns of the file and of paper, by their titles. */
  exported: Record<string, (row: Row) => Cell | undefined>;
}

export function ReportList<Row>({ view, title, subsets, exported, ...list }: ReportListProps<Row>) {
  // On a phone the list's definition goes under it, so that the rows start on the first screen.
  const isPhone = useIsPhone();
  const subset = subsets?.find(({ value }) => value === view.show);
  const rows = list.rows.filter(
    (row) => (subset?.has(row) ?? true) && matches(view.search, ...list.searched(row)),
  );
  const page = Math.min(view.page, Math.max(0, Math.ceil(rows.length / PAGE_SIZE) - 1));
  const search = view.search.trim();
  const named = view.termName ? `${title} · ${view.termName}` : title;
  const heading = [named, ...view.coverageNames, subset?.label, search && `matching “${search}”`];
  const cells = view.termName ? { ...exported, Term: () => view.termName } : exported;

  const exportButtons = (
    <ExportButtons
      label="Export"
      filename={`${named.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.csv`}
      title={heading.filter(Boolean).join(' · ')}
      getTable={() => ({
        columns: Object.keys(cells),
        rows: rows.map((row) => Object.values(cells).map((cell) => cell(row) ?? null)),
      })}
    />
  );
  const filters = (
    <FilterRow>
      <SearchField
        label="Search the list"
        placeholder="Search"
        value={view.search}
        onChange={view.onSearch}
      />
      {subsets && (
        <FilterSelect
          label="Show"
          allLabel="Show all"
          options={subsets}
          value={subset?.value ?? ''}
          onChange={view.onShow}
        />
      )}
      {list.filter}
    </FilterRow>
  );
  return (
    <SectionCard flush title={title} subtitle={!isPhone && list.subtitle} action={filters}>
      {view.exportSlot && createPortal(exportButtons, view.exportSlot)}
      {rows.length === 0 ? (
        <EmptyState title={list.rows.length === 0 ? list.empty : 'Nothing matches'} />
      ) : (
        <DataTable
          label={title}
          columns={list.columns}
          rows={rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)}
          rowKey={list.rowKey}
        />
      )}
      <Pager paged={{ page, pageSize: PAGE_SIZE, total: rows.length }} onChange={view.onPage} />
      {isPhone && (
        <Box sx={{ px: 2, py: 1.5 }}>
          <Caption>{list.subtitle}</Caption>
        </Box>
      )}
    </SectionCard>
  );
}
