// The absences that the reader has reported, with the office's answers.
import { Box, Button, Typography } from '@mui/material';
import { shownName } from '@/domain/classes/shownName';
import { daysOfReport, type AbsenceReport } from '@/domain/families/attendanceWords';
import { dayAt, daysBetween } from '@/lib/dates';
import { useToday } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import type { Child } from '../familyApi';
import { Row } from '../Rows';
import { ShortList } from '../ShortList';
import { useTakeReportBackMutation } from './absencesApi';

const RECENT_DAYS = 7;
const STATUSES = {
  waiting: { label: 'Waiting', tone: 'info' },
  accepted: { label: 'Accepted', tone: 'success' },
  declined: { label: 'Not accepted', tone: 'warning' },
} as const;

interface AbsenceReportsProps {
  family: Child[];
  /** Leaves out the answered reports that are over a week old. */
  onlyRecent?: boolean;
}

export function AbsenceReports({ family, onlyRecent }: AbsenceReportsProps) {
  const today = useToday();
  const isRecent = ({ status, lastDay, sentAt }: AbsenceReport) =>
    status === 'waiting' ||
    [lastDay, dayAt(sentAt)].some((day) => daysBetween(day, today) <= RECENT_DAYS);
  const listed = family
    .flatMap((child) => child.attendance.reports.map((report) => ({ child, report })))
    .filter(({ report }) => !onlyRecent || isRecent(report))
    .sort((a, b) => b.report.sentAt.localeCompare(a.report.sentAt));
  if (listed.length === 0) return null;
  return (
    <SectionCard title="Absences you reported">
      <ShortList>
        {listed.map(({ child, report }) => (
          <ReportRow key={report.id} report={report} name={family.length > 1 && shownName(child)} />
        ))}
      </ShortList>
    </SectionCard>
  );
}

function ReportRow({ report, name }: { report: AbsenceReport; name: string | false }) {
  const attempt = useAttempt();
  const [takeBack, { isLoading }] = useTakeReportBackMutation();
  const title = [name, daysOfReport(report)].filter(Boolean).join(' · ');

  function askToTakeBack() {
    attempt({
      question: {
        title: 'Take this report back?',
        message: `The office will no longer see your report for ${daysOfReport(report)}.`,
        confirmLabel: 'Take back',
      },
      run: () => takeBack(report.id).unwrap(),
      done: 'Report taken back',
    });
  }

  return (
    <Row title={title} detail={report.reason} end={<StatusChip {...STATUSES[report.status]} />}>
      {report.reply && (
        <Typography variant="body2" sx={{ mt: 0.5, overflowWrap: 'anywhere' }}>
          The office wrote: {report.reply}
        </Typography>
      )}
      {report.status === 'waiting' && (
        <Box sx={{ ml: -0.625 }}>
          <Button
            size="small"
            loading={isLoading}
            aria-label={`Take back the report: ${title}`}
            onClick={askToTakeBack}
          >
            Take back
          </Button>
        </Box>
      )}
    </Row>
  );
}
