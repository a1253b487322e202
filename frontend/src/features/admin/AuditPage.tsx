// Who changed access and grades, and who exported or erased records.
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Box, Button } from '@mui/material';
import { onSchoolClock } from '@/domain/schedule/schoolMoment';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';
import { Caption } from '@/ui/Caption';
import { DataTable, type Column } from '@/ui/DataTable';
import { EmptyState } from '@/ui/EmptyState';
import { useNotify } from '@/ui/feedback/useNotify';
import { FilterSelect } from '@/ui/FilterSelect';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { Pager } from '@/ui/Pager';
import { SearchField } from '@/ui/SearchField';
import { SectionCard } from '@/ui/SectionCard';
import { adminApi, type AuditEntry } from './adminApi';
import { actorOf, auditTable, KIND_OPTIONS, kindOf } from './auditWords';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { useFilter, usePage } from '@/ui/useListFilters';

const COLUMNS: Column<AuditEntry>[] = [
  {
    title: 'Event',
    cell: (entry) => (
      <Box sx={{ minWidth: '8.5rem' }}>
        {kindOf(entry)}
        <Caption>{onSchoolClock(entry.at)}</Caption>
        <Caption narrowOnly>By {actorOf(entry)}</Caption>
      </Box>
    ),
  },
  { title: 'By', wideOnly: true, cell: actorOf },
  {
    title: 'Concerning',
    cell: ({ accountName, studentName, detail }) => (
      <Box sx={{ overflowWrap: 'anywhere' }}>
        {[accountName, studentName].filter(Boolean).join(' and ')}
        <Caption>{detail}</Caption>
      </Box>
    ),
  },
];

export default function AuditPage() {
  const [search, setSearch] = useFilter('search');
  const [kind, setKind] = useFilter('kind');
  const [page, setPage] = usePage();
  const query = adminApi.useAuditLogQuery({ search, kind, page });
  const [exportLog, { isLoading: isExporting }] = adminApi.useExportAuditLogMutation();
  const attempt = useAttempt();
  const notify = useNotify();

  async function download() {
    const { items, total } = await exportLog({ search, kind }).unwrap();
    downloadFile('audit_log', toCsv(auditTable(items)));
    if (items.length < total) {
      const message = `The file holds the newest ${items.length} of ${total} entries. Filter to reach older ones.`;
      notify({ message, severity: 'warning' });
    }
  }

  const exportButton = (
    <Button
      variant="outlined"
      startIcon={<FileDownloadOutlined />}
      loading={isExporting}
      disabled={!query.data?.total}
      onClick={() => attempt({ run: download })}
    >
      Export CSV
    </Button>
  );
  const filters = (
    <>
      <SearchField
        label="Search the log"
        placeholder="Search"
        value={search}
        onChange={setSearch}
      />
      <FilterSelect
        label="Filter by event"
        allLabel="All events"
        options={KIND_OPTIONS}
        value={kind}
        onChange={setKind}
      />
    </>
  );

  return (
    <Page
      title="Audit"
      subtitle="Who changed access, grades and the school’s records, and who opened, exported or erased them."
      actions={exportButton}
    >
      <SectionCard flush title="Log" action={filters}>
        <Loaded query={query}>
          {(paged) => (
            <>
              {paged.items.length === 0 ? (
                <EmptyState title={search || kind ? 'No entries match' : 'Nothing is logged yet'} />
              ) : (
                <DataTable
                  label="Audit log"
                  columns={COLUMNS}
                  rows={paged.items}
                  rowKey={({ id }) => String(id)}
                />
              )}
              <Pager paged={paged} onChange={setPage} />
            </>
          )}
        </Loaded>
      </SectionCard>
    </Page>
  );
}
