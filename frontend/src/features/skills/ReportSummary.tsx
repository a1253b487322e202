// The summary of a progress report, from which it is exported or printed.
import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import type { ProgressReport } from '@/domain/skills/progressReport';
import { toCsv } from '@/lib/csv';
import { downloadFile } from '@/lib/download';
import type { Cell } from '@/lib/table';
import { useUser } from '@/sync/hooks';
import { Caption } from '@/ui/Caption';
import { DataTable } from '@/ui/DataTable';
import { usePrint } from '@/ui/print/usePrint';
import { ViewDialog } from '@/ui/ViewDialog';
import { LevelList } from '@/widgets/grades/LevelList';
import { PrintedReport } from './PrintedReport';
import {
  attendanceSection,
  describePeriod,
  gradesSection,
  reportCsvTable,
  skillsSection,
  standardsSections,
  standingSection,
  type ReportSection,
} from './reportTables';

const GRADES_SHOWN = 5;
const COLUMNS_ON_A_PHONE = 3;
const LAYOUT = {
  whiteSpace: 'pre-line',
  '& thead th:first-of-type': { width: '40%' },
  '& td:first-of-type': { whiteSpace: 'pre' },
};

interface ReportSummaryProps {
  report: ProgressReport;
  /** Called when the report has been exported or printed. */
  onIssued: () => void;
  onEdit: () => void;
  onClose: () => void;
}

export function ReportSummary({ report, onIssued, onEdit, onClose }: ReportSummaryProps) {
  const print = usePrint();
  const teacher = useUser()?.name ?? '';
  const { student, grades, comments } = report;
  const standing = standingSection(report);
  const attendance = attendanceSection(report);

  function exportCsv() {
    const name = student.recordLabel.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    downloadFile(['progress_report', ...name].join('_'), toCsv(reportCsvTable(report)));
    onIssued();
  }

  function printReport() {
    print(<PrintedReport report={report} teacher={teacher} />);
    onIssued();
  }

  const editButton = (
    <Button size="small" color="inherit" onClick={onEdit}>
      Edit
    </Button>
  );
  return (
    <ViewDialog
      title={`Progress Report: ${student.label}`}
      maxWidth="md"
      onClose={onClose}
      actions={
        <>
          <Button variant="outlined" onClick={exportCsv}>
            Export as CSV
          </Button>
          <Button variant="contained" onClick={printReport}>
            Print Report
          </Button>
        </>
      }
    >
      <Stack spacing={3} sx={LAYOUT}>
        <Alert severity="success" role="status" action={editButton}>
          Report generated. {describePeriod(report)}
        </Alert>
        {standing && <Section {...standing} />}
        {standardsSections(report).map(({ title, note, results, rule }, place) => (
          <div key={place}>
            <Heading text={title} />
            <Caption>{note}</Caption>
            <LevelList results={results} rule={rule} />
          </div>
        ))}
        {attendance && <Section {...attendance} />}
        <Section {...skillsSection(report)} />
        <div>
          <Section {...gradesSection({ ...report, grades: grades.slice(0, GRADES_SHOWN) })} />
          {grades.length > GRADES_SHOWN && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 1 }}>
              The first {GRADES_SHOWN} of {grades.length} grades. The CSV and the printed report
              have them all.
            </Typography>
          )}
        </div>
        {comments && (
          <Box sx={{ overflowWrap: 'anywhere' }}>
            <Heading text="Teacher Comments" />
            <Typography variant="body2">{comments}</Typography>
          </Box>
        )}
      </Stack>
    </ViewDialog>
  );
}

function Section({ title, table, empty }: ReportSection) {
  const columns = table.columns.map((heading, place) => ({
    title: heading,
    wideOnly: place >= COLUMNS_ON_A_PHONE,
    cell: ({ cells }: { cells: Cell[] }) => <CellText cell={cells[place]} />,
  }));
  const rows = table.rows.map((cells, place) => ({ cells, key: String(place) }));
  return (
    <div>
      <Heading text={title} />
      {rows.length > 0 ? (
        <DataTable label={title} columns={columns} rows={rows} rowKey={({ key }) => key} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {empty}
        </Typography>
      )}
    </div>
  );
}

/** The lines after a cell's first are a note. */
function CellText({ cell }: { cell?: Cell }) {
  const [text, ...note] = String(cell ?? '').split('\n');
  return (
    <>
      {text}
      {note.length > 0 && <Caption>{note.join('\n')}</Caption>}
    </>
  );
}

function Heading({ text }: { text: string }) {
  return (
    <Typography variant="subtitle1" component="h3" sx={{ mb: 0.5 }}>
      {text}
    </Typography>
  );
}
