// The absences that the reader has reported, with the office's answers.
import { Box, Button, Typography } from '@mui/material';
import { shownName } from '@/domain/classes/shownName';
import { daysOfReport, type AbsenceReport } from '@/domain/families/attendanceWords';
import { reasonInWords } from '@/domain/families/shippedWords';
import { dayAt, daysBetween } from '@/lib/dates';
import { dotted } from '@/lib/dotted';
import { t, tc } from '@/lib/words';
import { useToday } from '@/sync/hooks';
import { useAttempt } from '@/ui/feedback/useAttempt';
import { SectionCard } from '@/ui/SectionCard';
import { StatusChip } from '@/ui/StatusChip';
import type { Child } from '../familyApi';
import { Row } from '../Rows';
import { ShortList } from '../ShortList';
import { useTakeReportBackMutation } from './absencesApi';

const RECENT_DAYS = 7;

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
    <SectionCard title={t('Absences you reported')}>
      <ShortList>
        {listed.map(({ child, report }) => (
          <ReportRow key={report.id} report={report} name={family.length > 1 && shownName(child)} />
        ))}
      </ShortList>
    </SectionCard>
  );
}

function Status({ status }: Pick<AbsenceReport, 'status'>) {
  switch (status) {
    case 'waiting':
      return <StatusChip label={tc('absence report', 'Waiting')} tone="info" />;
    case 'accepted':
      return <StatusChip label={tc('absence report', 'Accepted')} tone="success" />;
    case 'declined':
      return <StatusChip label={tc('absence report', 'Not accepted')} tone="warning" />;
  }
}

function ReportRow({ report, name }: { report: AbsenceReport; name: string | false }) {
  const attempt = useAttempt();
  const [takeBack, { isLoading }] = useTakeReportBackMutation();
  const title = dotted(name, daysOfReport(report));

  function askToTakeBack() {
    attempt({
      question: {
        title: t('Take this report back?'),
        message: t('The office will no longer see your report for {days}.', {
          days: daysOfReport(report),
        }),
        confirmLabel: t('Take back'),
      },
      run: () => takeBack(report.id).unwrap(),
      done: t('Report taken back'),
    });
  }

  return (
    <Row
      title={title}
      detail={reasonInWords(report.reason)}
      end={<Status status={report.status} />}
    >
      {report.reply && (
        <Typography variant="body2" sx={{ mt: 0.5, overflowWrap: 'anywhere' }}>
          {t('The office wrote: {reply}', { reply: report.reply })}
        </Typography>
      )}
      {report.status === 'waiting' && (
        <Box sx={{ ml: -0.625 }}>
          <Button
            size="small"
            loading={isLoading}
            aria-label={t('Take back the report: {title}', { title })}
            onClick={askToTakeBack}
          >
            {t('Take back')}
          </Button>
        </Box>
      )}
    </Row>
  );
}
