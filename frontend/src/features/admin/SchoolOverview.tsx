// The school at a glance: enrollment, concerns, plan reviews, and what setup still lacks.
import FlagOutlined from '@mui/icons-material/FlagOutlined';
import RadioButtonUnchecked from '@mui/icons-material/RadioButtonUnchecked';
import { Box, Stack } from '@mui/material';
import { useToday } from '@/sync/hooks';
import { Loaded } from '@/ui/Loaded';
import { SectionCard } from '@/ui/SectionCard';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import { FailedAnnouncementsNotice } from '@/widgets/announcements/FailedAnnouncementsNotice';
import { AccessNotices } from './AccessNotices';
import { adminApi } from './adminApi';
import { backupsApi } from './backupsApi';
import { HALVES } from './halves';
import { ReviewsCard } from './ReviewsCard';
import { closingTasksOf, concernsOf, setupTasksOf, tokenTasksOf, type School } from './schoolTasks';
import { TaskList } from './TaskList';

export default function SchoolOverview() {
  const summary = adminApi.useSchoolSummaryQuery(undefined);
  const figures = adminApi.useAdminFiguresQuery(undefined);
  return (
    <Loaded query={together(summary, figures)}>
      {([summarized, counted]) => <Overview school={{ summary: summarized, figures: counted }} />}
    </Loaded>
  );
}

function Overview({ school }: { school: School }) {
  const { summary, figures } = school;
  const { data: terms = [] } = adminApi.useSchoolTermsQuery(undefined);
  const { data: tokens = [] } = adminApi.useTokensToRenewQuery(undefined);
  const today = useToday();
  return (
    <>
      <StatGrid>
        <StatCard label="Students" value={summary.students} to="/admin/students" />
        <StatCard label="Classes" value={summary.classes} to="/admin/classes" />
        <StatCard
          label="Teachers"
          value={figures.teachers}
          to="/admin/users?role=teacher&status=active"
        />
        <StatCard
          label="Students with a guardian"
          value={summary.studentsWithGuardian}
          to="/reports?report=contact&show=linked"
        />
      </StatGrid>
      <FailedAnnouncementsNotice />
      <AccessNotices />
      <Box sx={HALVES}>
        <Stack sx={{ gap: 'inherit', minWidth: 0 }}>
          <SectionCard title="Concerns">
            <TaskList
              tasks={[
                ...closingTasksOf(terms, today),
                ...tokenTasksOf(tokens, today),
                ...concernsOf(school),
              ]}
              icon={<FlagOutlined />}
              empty="Nobody is failing, missing work or waiting for you."
            />
          </SectionCard>
          <ReviewsCard />
        </Stack>
        <SetupCard school={school} />
      </Box>
    </>
  );
}

function SetupCard({ school }: { school: School }) {
  const today = useToday();
  const zone = adminApi.useSchoolTimeZoneQuery(undefined);
  const stored = backupsApi.useBackupsQuery(undefined);
  return (
    <SectionCard title="Still to Set Up">
      <Loaded query={together(zone, stored)}>
        {([{ timeZone }, backups]) => (
          <TaskList
            tasks={setupTasksOf({ ...school, timeZone, backups }, today)}
            icon={<RadioButtonUnchecked />}
            empty="Setup is complete."
          />
        )}
      </Loaded>
    </SectionCard>
  );
}

interface Query<Data> {
  data?: Data;
  error?: unknown;
  refetch: () => unknown;
}

/** One query for `Loaded`, which has its data when both have theirs. */
function together<A, B>(a: Query<A>, b: Query<B>): Query<[A, B]> {
  return {
    data: a.data && b.data ? [a.data, b.data] : undefined,
    error: a.error ?? b.error,
    refetch: () => [a.refetch(), b.refetch()],
  };
}
