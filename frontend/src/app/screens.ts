// Each screen's address, who may open it, and the chunk that it is loaded from.
// Its title and description are in data/pages.json, which the server reads too.
import type { ComponentType } from 'react';
import { DashboardScreen } from './DashboardScreen';

export interface Screen {
  path: string;
  audience: 'anyone' | 'signedIn' | 'teacher' | 'recordKeeper' | 'administrator';
  load: () => Promise<{ default: ComponentType }>;
  /**
   * The screen has nothing private, or hides it by itself. Any other that needs a sign-in is covered
   * while Hide names is on.
   */
  mayBeProjected?: true;
  /**
   * Marks a plain screen: one that uses MUI only in its lazy parts. It answers whether the screen
   * can open at this address before those parts have arrived.
   */
  opensPlain?: (search: URLSearchParams) => boolean;
}

export const SCREENS: Screen[] = [
  { path: '/', audience: 'anyone', load: () => import('@/features/landing/LandingPage') },
  { path: '/login', audience: 'anyone', load: () => import('@/features/auth/LoginPage') },
  { path: '/register', audience: 'anyone', load: () => import('@/features/auth/RegisterPage') },
  { path: '/setup', audience: 'anyone', load: () => import('@/features/auth/SetupPage') },
  {
    // Everyone starts here, so this screen is in the main bundle.
    path: '/dashboard',
    audience: 'signedIn',
    mayBeProjected: true,
    load: () => Promise.resolve({ default: DashboardScreen }),
    opensPlain: () => true,
  },
  {
    path: '/settings',
    audience: 'signedIn',
    mayBeProjected: true,
    load: () => import('@/features/settings/SettingsPage'),
  },
  {
    path: '/grade-tracker/*',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/grades/GradeTrackerPage'),
    opensPlain: (search) => search.get('tab') === 'grid',
  },
  {
    path: '/finals',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/finals/FinalsPage'),
  },
  {
    path: '/rubrics',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/rubrics/RubricsPage'),
  },
  {
    path: '/classroom-management',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/classroom/ClassroomPage'),
  },
  {
    path: '/classes/:id',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/classroom/home/ClassHomePage'),
  },
  {
    path: '/attendance',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/attendance/AttendancePage'),
  },
  { path: '/import', audience: 'teacher', load: () => import('@/features/import/ImportPage') },
  {
    path: '/admin/import',
    audience: 'recordKeeper',
    load: () => import('@/features/import/SchoolImportPage'),
  },
  { path: '/demo', audience: 'anyone', load: () => import('@/features/demo/DemoPage') },
  {
    path: '/documentation',
    audience: 'anyone',
    load: () => import('@/features/documentation/DocumentationPage'),
  },
  {
    path: '/resources',
    audience: 'anyone',
    load: () => import('@/features/resources/ResourcesPage'),
  },
  { path: '/support', audience: 'anyone', load: () => import('@/features/helpDesk/SupportPage') },
  {
    path: '/subscription',
    audience: 'anyone',
    load: () => import('@/features/subscription/SubscriptionPage'),
  },
  { path: '/terms', audience: 'anyone', load: () => import('@/features/legal/TermsPage') },
  { path: '/privacy', audience: 'anyone', load: () => import('@/features/legal/PrivacyPage') },
  {
    path: '/lesson-planner/*',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/planner/PlannerPage'),
  },
  {
    path: '/lesson-templates',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/templates/TemplatesPage'),
  },
  {
    path: '/communication',
    audience: 'teacher',
    load: () => import('@/features/contactLog/CommunicationPage'),
  },
  {
    path: '/student-progress',
    audience: 'teacher',
    load: () => import('@/features/skills/ProgressPage'),
  },
  {
    path: '/standards',
    audience: 'teacher',
    load: () => import('@/features/standards/StandardsPage'),
  },
  {
    path: '/standards/coverage',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/standards/coverage/CoveragePage'),
  },
  {
    path: '/special-education',
    audience: 'teacher',
    load: () => import('@/features/specialEducation/SpecialEducationPage'),
  },
  {
    path: '/special-education/goals',
    audience: 'teacher',
    load: () => import('@/features/specialEducation/goals/GoalsPage'),
  },
  {
    path: '/special-education/check-ins',
    audience: 'teacher',
    load: () => import('@/features/specialEducation/ClassCheckInPage'),
  },
  {
    path: '/special-education/caseload',
    audience: 'teacher',
    load: () => import('@/features/specialEducation/caseload/CaseloadPage'),
  },
  {
    path: '/teacher-development',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/teacherGrowth/DevelopmentPage'),
  },
  {
    path: '/students/:id',
    audience: 'teacher',
    load: () => import('@/features/student/StudentPage'),
  },
  {
    path: '/students/:id/record',
    audience: 'teacher',
    load: () => import('@/features/registrar/StudentRecordPage'),
  },
  {
    path: '/settings/trash',
    audience: 'teacher',
    load: () => import('@/features/settings/TrashPage'),
  },
  {
    path: '/forgot-password',
    audience: 'anyone',
    load: () => import('@/features/auth/ForgotPasswordPage'),
  },
  {
    path: '/reset-password',
    audience: 'anyone',
    load: () => import('@/features/auth/ResetPasswordPage'),
  },
  {
    path: '/verify-email',
    audience: 'anyone',
    load: () => import('@/features/auth/VerifyEmailPage'),
  },
  {
    path: '/link-account',
    audience: 'anyone',
    load: () => import('@/features/auth/LinkAccountPage'),
  },
  { path: '/invitation', audience: 'anyone', load: () => import('@/features/auth/InvitationPage') },
  {
    path: '/unsubscribe',
    audience: 'anyone',
    load: () => import('@/features/settings/UnsubscribePage'),
  },
  {
    path: '/children/*',
    audience: 'signedIn',
    load: () => import('@/features/family/ChildrenPage'),
  },
  {
    path: '/report-cards/*',
    audience: 'signedIn',
    load: () => import('@/features/familyReportCards/FamilyCardsPage'),
  },
  {
    path: '/messages',
    audience: 'signedIn',
    load: () => import('@/features/messages/MessagesPage'),
  },
  {
    path: '/conferences',
    audience: 'signedIn',
    load: () => import('@/features/conferences/ConferencesPage'),
  },
  {
    path: '/announcements',
    audience: 'signedIn',
    load: () => import('@/features/announcements/AnnouncementsPage'),
  },
  {
    path: '/families',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/guardians/FamiliesPage'),
  },
  {
    path: '/family-preview/:id',
    audience: 'teacher',
    load: () => import('@/features/family/FamilyPreviewPage'),
  },
  { path: '/admin', audience: 'administrator', load: () => import('@/features/admin/AdminPage') },
  {
    path: '/admin/users',
    audience: 'administrator',
    load: () => import('@/features/admin/UsersPage'),
  },
  {
    path: '/standards/sets',
    audience: 'teacher',
    load: () => import('@/features/standardSets/SetsPage'),
  },
  {
    path: '/admin/standards',
    audience: 'administrator',
    load: () => import('@/features/standardSets/SchoolSetsPage'),
  },
  {
    path: '/admin/families',
    audience: 'administrator',
    load: () => import('@/features/familyInvitations/InviteFamiliesPage'),
  },
  {
    path: '/admin/audit',
    audience: 'administrator',
    load: () => import('@/features/admin/AuditPage'),
  },
  {
    path: '/admin/settings',
    audience: 'administrator',
    load: () => import('@/features/schoolSettings/SchoolSettingsPage'),
  },
  {
    path: '/admin/security',
    audience: 'administrator',
    load: () => import('@/features/security/SecurityPage'),
  },
  {
    path: '/admin/rollover',
    audience: 'administrator',
    load: () => import('@/features/rollover/RolloverPage'),
  },
  {
    path: '/admin/students',
    audience: 'recordKeeper',
    load: () => import('./DirectoryScreen'),
  },
  {
    path: '/admin/students/:id',
    audience: 'recordKeeper',
    load: () => import('@/features/registrar/StudentRecordPage'),
  },
  {
    path: '/admin/students/:id/transcript',
    audience: 'recordKeeper',
    load: () => import('@/features/transcripts/TranscriptPage'),
  },
  {
    path: '/admin/classes',
    audience: 'recordKeeper',
    load: () => import('@/features/registrar/ClassesPage'),
  },
  {
    path: '/admin/attendance',
    audience: 'recordKeeper',
    load: () => import('@/features/officeAttendance/OfficeAttendancePage'),
  },
  {
    path: '/admin/report-cards',
    audience: 'recordKeeper',
    load: () => import('@/features/reportCards/ReportCardsPage'),
  },
  {
    path: '/admin/case-managers',
    audience: 'administrator',
    load: () => import('@/features/registrar/CaseManagersPage'),
  },
  {
    path: '/admin/merge',
    audience: 'administrator',
    load: () => import('@/features/registrar/merging/MergePage'),
  },
  {
    path: '/reports',
    audience: 'administrator',
    load: () => import('@/features/reports/ReportsPage'),
  },
  {
    path: '/subscription/success',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/subscription/SuccessPage'),
  },
  {
    path: '/subscription/manage',
    audience: 'teacher',
    mayBeProjected: true,
    load: () => import('@/features/subscription/ManagePage'),
  },
  {
    path: '/admin/support-emails',
    audience: 'administrator',
    load: () => import('@/features/helpDeskInbox/InboxPage'),
  },
  {
    path: '/admin/subscriptions',
    audience: 'administrator',
    load: () => import('@/features/subscribers/SubscribersPage'),
  },
];
