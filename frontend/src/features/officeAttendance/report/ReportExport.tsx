// Exports one of the report's tables, or prints it under a heading that says what it covers.
import { formatDay } from '@/lib/dates';
import type { Table } from '@/lib/table';
import { ExportMenu } from '../ExportMenu';
import type { Report } from './reportApi';
import type { Basis } from './tables';

/** Nine columns fit a sheet. Only a name may break inside a word. */
const MANY_COLUMNS = {
  '&& :is(th, td)': { px: '4pt', py: '2pt', fontSize: '9pt' },
  '& th, & td + td': { overflowWrap: 'normal' },
  '& th:first-of-type': { width: '24%' },
};

/** What a report's figures are of. */
export interface Scope {
  period: Report['period'];
  basis: Basis;
  /** The grade, class and search that narrow it, in words. */
  narrowedTo: string[];
}

export interface ViewProps {
  report: Report;
  scope: Scope;
}

export function scopeInWords({ period, basis, narrowedTo }: Scope): string {
  const days = `${formatDay(period.from)} to ${formatDay(period.to)}`;
  return [basis, days, ...narrowedTo].join(' · ');
}

interface ReportExportProps {
  title: string;
  scope: Scope;
  getTable: () => Table;
}

export function ReportExport({ title, scope, getTable }: ReportExportProps) {
  const { period, basis, narrowedTo } = scope;
  const named = [title, basis, ...narrowedTo].join(' ').toLowerCase();
  const filename = `${named.match(/[\p{L}\p{N}]+/gu)?.join('-')}-${period.from}-to-${period.to}`;
  return (
    <ExportMenu
      title={title}
      covered={scopeInWords(scope)}
      filename={filename}
      sheet={basis}
      getTable={getTable}
      onPaper={MANY_COLUMNS}
    />
  );
}
