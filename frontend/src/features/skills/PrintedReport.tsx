// A progress report on paper. The grades come last, as they may run to several pages.
import { Box, Typography } from '@mui/material';
import type { ProgressReport } from '@/domain/skills/progressReport';
import { PrintDocument } from '@/ui/print/PrintDocument';
import { PrintTable } from '@/ui/print/PrintTable';
import { PrintedLevels } from '@/widgets/grades/PrintedLevels';
import {
  attendanceSection,
  describePeriod,
  gradesSection,
  skillsSection,
  standardsSections,
  standingSection,
  type ReportSection,
} from './reportTables';

// Long feedback in the first column would otherwise squeeze dates and scores.
const SHORT_COLUMNS = { '& td:last-of-type, & td:nth-of-type(2)': { whiteSpace: 'pre' } };

export function PrintedReport({ report, teacher }: { report: ProgressReport; teacher: string }) {
  const { name, sisId } = report.student;
  const facts = [describePeriod(report), sisId && `School ID ${sisId}`, teacher];
  const standing = standingSection(report);
  const attendance = attendanceSection(report);
  return (
    <PrintDocument title={`Progress Report: ${name}`} subtitle={facts.filter(Boolean).join(' · ')}>
      {standing && <Section {...standing} />}
      {standardsSections(report).map(({ title, note, results }, place) => (
        <div key={place}>
          <Heading text={title} />
          <Typography variant="caption" component="p" sx={{ breakAfter: 'avoid' }}>
            {note}
          </Typography>
          <PrintedLevels results={results} />
        </div>
      ))}
      {attendance && <Section {...attendance} />}
      <Section {...skillsSection(report)} />
      {report.comments && (
        <>
          <Heading text="Teacher Comments" />
          <Paragraph text={report.comments} />
        </>
      )}
      <Section {...gradesSection(report)} />
    </PrintDocument>
  );
}

function Section({ title, table, empty }: ReportSection) {
  return (
    <Box sx={{ '&&': SHORT_COLUMNS }}>
      <Heading text={title} />
      {table.rows.length > 0 ? <PrintTable table={table} /> : <Paragraph text={empty} />}
    </Box>
  );
}

function Heading({ text }: { text: string }) {
  return (
    <Typography variant="h4" component="h2" sx={{ mt: 2, mb: 0.5 }}>
      {text}
    </Typography>
  );
}

function Paragraph({ text }: { text: string }) {
  return (
    <Typography variant="body2" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {text}
    </Typography>
  );
}
