// The administrator's home: the school at a glance, and the way to each of her tools.
import AccountTreeOutlined from '@mui/icons-material/AccountTreeOutlined';
import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined';
import ClassOutlined from '@mui/icons-material/ClassOutlined';
import CreditCardOutlined from '@mui/icons-material/CreditCardOutlined';
import Diversity1Outlined from '@mui/icons-material/Diversity1Outlined';
import EventRepeatOutlined from '@mui/icons-material/EventRepeatOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import HistoryOutlined from '@mui/icons-material/HistoryOutlined';
import HowToRegOutlined from '@mui/icons-material/HowToRegOutlined';
import InboxOutlined from '@mui/icons-material/InboxOutlined';
import ManageAccountsOutlined from '@mui/icons-material/ManageAccountsOutlined';
import MergeOutlined from '@mui/icons-material/MergeOutlined';
import ShieldOutlined from '@mui/icons-material/ShieldOutlined';
import SummarizeOutlined from '@mui/icons-material/SummarizeOutlined';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined';
import { Box } from '@mui/material';
import { dollars } from '@/domain/billing/entitlements';
import { billingApi } from '@/sync/billingApi';
import { ActionList, type Action } from '@/ui/ActionList';
import { LinkTarget } from '@/ui/LinkTarget';
import { Page } from '@/ui/Page';
import { SectionCard } from '@/ui/SectionCard';
import { StatCard } from '@/ui/StatCard';
import { StatGrid } from '@/ui/StatGrid';
import MailPauseNotice from '@/widgets/mail/MailPauseNotice';
import { adminApi } from './adminApi';
import { BackupsCard } from './BackupsCard';
import { HALVES } from './halves';
import SchoolOverview from './SchoolOverview';
import { BACKUPS_ID } from './schoolTasks';

const PEOPLE: Action[] = [
  {
    label: 'Users',
    text: 'Invite staff, set roles and answer requests',
    icon: <ManageAccountsOutlined />,
    to: '/admin/users',
  },
  {
    label: 'Sign-in & Security',
    text: 'Single sign-on, two-step verification and API tokens',
    icon: <ShieldOutlined />,
    to: '/admin/security',
  },
  {
    label: 'Students',
    text: 'Each student’s details, contacts and record',
    icon: <GroupsOutlined />,
    to: '/admin/students',
  },
  {
    label: 'Classes',
    text: 'Rosters and who teaches them',
    icon: <ClassOutlined />,
    to: '/admin/classes',
  },
  {
    label: 'Case Managers',
    text: 'Confirm who manages each IEP and 504 plan',
    icon: <Diversity1Outlined />,
    to: '/admin/case-managers',
  },
  {
    label: 'Import the School',
    text: 'From a spreadsheet, OneRoster, Clever or SDS',
    icon: <UploadFileOutlined />,
    to: '/admin/import',
  },
  {
    label: 'Merge Students',
    text: 'Join records that several teachers added',
    icon: <MergeOutlined />,
    to: '/admin/merge',
  },
  {
    label: 'Support Emails',
    text: 'Answer requests and read feedback',
    icon: <InboxOutlined />,
    to: '/admin/support-emails',
  },
];

const SCHOOL: Action[] = [
  {
    label: 'School Attendance',
    text: 'Who is out, and which classes have not reported',
    icon: <HowToRegOutlined />,
    to: '/admin/attendance',
  },
  {
    label: 'Reports',
    text: 'Grades, missing work, plans and family communication',
    icon: <AssessmentOutlined />,
    to: '/reports',
  },
  {
    label: 'Report Cards',
    text: 'Close a term, and issue and print its cards',
    icon: <SummarizeOutlined />,
    to: '/admin/report-cards',
  },
  {
    label: 'School Standards',
    text: 'The sets that every teacher can use, and their scales',
    icon: <AccountTreeOutlined />,
    to: '/admin/standards',
  },
  {
    label: 'Audit',
    text: 'Who changed access, grades and records',
    icon: <HistoryOutlined />,
    to: '/admin/audit',
  },
  {
    label: 'Subscriptions',
    text: 'Whether a plan is required, and who has one',
    icon: <CreditCardOutlined />,
    to: '/admin/subscriptions',
  },
  {
    label: 'School Settings',
    text: 'Name, logo, calendar, grading rules and mail',
    icon: <TuneOutlined />,
    to: '/admin/settings',
  },
  {
    label: 'New School Year',
    text: 'Archive the classes and move students up a grade',
    icon: <EventRepeatOutlined />,
    to: '/admin/rollover',
  },
];

export default function AdminPage() {
  return (
    <Page title="Admin Access" subtitle="Accounts, students and reports for the whole school.">
      <MailPauseNotice />
      <SchoolOverview />
      <AccountFigures />
      <Box sx={HALVES}>
        <SectionCard title="People">
          <ActionList actions={PEOPLE} />
        </SectionCard>
        <SectionCard title="The School">
          <ActionList actions={SCHOOL} />
        </SectionCard>
      </Box>
      <LinkTarget id={BACKUPS_ID}>
        <BackupsCard />
      </LinkTarget>
    </Page>
  );
}

/** It shows nothing after a failure, which the overview above it reports. */
function AccountFigures() {
  const { data: figures, error } = adminApi.useAdminFiguresQuery(undefined);
  const requiresPlans = billingApi.useBillingQuery(undefined).data?.planRequired;
  if (!figures || error) return null;
  return (
    <StatGrid>
      <StatCard label="Active users" value={figures.activeUsers} to="/admin/users?status=active" />
      <StatCard
        label="Requests waiting"
        value={figures.requestsWaiting}
        to="/admin/users?status=waiting"
      />
      <StatCard
        label="Unread emails"
        value={figures.unreadEmails}
        to="/admin/support-emails?status=unread"
      />
      {requiresPlans && (
        <StatCard
          label="Monthly revenue"
          value={dollars(figures.monthlyRevenueCents)}
          to="/admin/subscriptions"
        />
      )}
    </StatGrid>
  );
}
