// One announcement: who was reached, who has read it, and who needs it on paper.
import ArrowBack from '@mui/icons-material/ArrowBack';
import PrintOutlined from '@mui/icons-material/PrintOutlined';
import { Button, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import type { Schemas } from '@/domain/records/records';
import { plural } from '@/lib/text';
import { Loaded } from '@/ui/Loaded';
import { Page } from '@/ui/Page';
import { SectionCard } from '@/ui/SectionCard';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { announcementsApi } from '@/widgets/announcements/announcementsApi';
import { throughOutages, usePolling } from '@/widgets/messages/polling';
import { ReportStudents } from './ReportStudents';
import { audienceInWords, bylineOf } from './sentWords';
import { UnsentActions } from './UnsentActions';
import { usePrintNotices } from './usePrintNotices';

type Report = Schemas['AnnouncementReport'];

const BACK = (
  <Button variant="outlined" component={Link} to="/announcements" startIcon={<ArrowBack />}>
    All announcements
  </Button>
);

export function ReportPage({ id }: { id: string }) {
  const query = throughOutages(announcementsApi.useAnnouncementReportQuery(id, usePolling(60)));
  const { print, isPreparing } = usePrintNotices();
  const report = query.error ? undefined : query.data;
  const isGone = (query.error as { status?: number } | undefined)?.status === 404;

  const printing = report?.students.some(({ isReached }) => !isReached) && (
    <Button
      variant="contained"
      startIcon={<PrintOutlined />}
      loading={isPreparing}
      onClick={() => print(report)}
    >
      Print for those not reached
    </Button>
  );
  return (
    <Page title="Announcement" primary={printing} actions={BACK}>
      <Loaded
        query={query}
        failure={isGone ? 'This announcement was canceled, or is not yours to see.' : undefined}
      >
        {(loaded) => <Contents report={loaded} />}
      </Loaded>
    </Page>
  );
}

function Contents({ report }: { report: Report }) {
  const { announcement } = report;
  return (
    <>
      <SectionCard title={audienceInWords(announcement)} subtitle={bylineOf(announcement)}>
        <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
          {announcement.body}
        </Typography>
        {!announcement.sentAt && <UnsentActions announcement={announcement} />}
      </SectionCard>
      {announcement.sentAt && (
        <>
          <Figures report={report} />
          {!announcement.ofSchool && (
            <Typography variant="body2" color="textSecondary">
              Students whom you no longer teach are left out.
            </Typography>
          )}
          <ReportStudents report={report} />
        </>
      )}
    </>
  );
}

function Figures({ report: { reach, familiesRead, students } }: { report: Report }) {
  const unreached = students.filter(({ isReached }) => !isReached);
  const isWaiting = students.some(({ adults }) => adults.some((adult) => adult.isWaiting));
  const mailed =
    reach.contactsMailed > 0
      ? `In the app or by email, which goes to ${plural(reach.contactsMailed, 'contact')}.`
      : 'All in the app.';
  return (
    <StatGrid>
      <StatCard
        label="Families reached"
        value={reach.families.toLocaleString('en-US')}
        caption={isWaiting ? `${mailed} Some email is still waiting to go.` : mailed}
      />
      <StatCard
        label="Families who read it"
        value={familiesRead.toLocaleString('en-US')}
        caption="In the app. Nobody knows whether an email was read."
      />
      <StatCard
        label="Students not reached"
        value={unreached.length.toLocaleString('en-US')}
        caption="No adult got it in the app or by email."
      />
    </StatGrid>
  );
}
