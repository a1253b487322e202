// The places that the bars and menus lead to, for each kind of user.
import AssessmentOutlined from '@mui/icons-material/AssessmentOutlined?plain';
import BadgeOutlined from '@mui/icons-material/BadgeOutlined?plain';
import CampaignOutlined from '@mui/icons-material/CampaignOutlined?plain';
import ClassOutlined from '@mui/icons-material/ClassOutlined?plain';
import DashboardOutlined from '@mui/icons-material/DashboardOutlined?plain';
import EventNoteOutlined from '@mui/icons-material/EventNoteOutlined?plain';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined?plain';
import ForumOutlined from '@mui/icons-material/ForumOutlined?plain';
import GradingOutlined from '@mui/icons-material/GradingOutlined?plain';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined?plain';
import HomeOutlined from '@mui/icons-material/HomeOutlined?plain';
import HowToRegOutlined from '@mui/icons-material/HowToRegOutlined?plain';
import MailOutlined from '@mui/icons-material/MailOutlined?plain';
import SettingsOutlined from '@mui/icons-material/SettingsOutlined?plain';
import UploadFileOutlined from '@mui/icons-material/UploadFileOutlined?plain';
import type { ReactElement } from 'react';
import { isSchoolInstallation } from '@/api/publicSettings';
import { may, type Role } from '@/domain/accounts/roles';
import { msg } from '@/lib/words';

export interface Place {
  /** Marked with `msg` if a parent or a visitor sees it. */
  label: string;
  to: string;
  /** A place that is only in a menu has its icon in `menuIcons.tsx`. */
  icon?: ReactElement;
  /** Other addresses that belong to this place. What lies under an address belongs to it too. */
  also?: string[];
}

export interface PlaceGroup {
  heading?: string;
  places: Place[];
}

export interface Navigation {
  /** In the top bar, or in a small screen's bottom bar. The first is the user's home. */
  primary: [Place, ...Place[]];
  /** They join them in a wide screen's bar, and are in the menu too. */
  wide: Place[];
  more: PlaceGroup[];
}

const DASHBOARD = { label: msg('Dashboard'), to: '/dashboard', icon: <DashboardOutlined /> };
const LESSONS = { label: 'Lessons', to: '/lesson-planner', icon: <EventNoteOutlined /> };
const GRADES = { label: 'Grades', to: '/grade-tracker', icon: <GradingOutlined /> };
const COMMS = {
  label: 'Comms',
  to: '/messages',
  icon: <ForumOutlined />,
  also: ['/announcements', '/communication', '/families', '/family-preview', '/conferences'],
};
const CLASSROOM = {
  label: 'Classroom',
  to: '/classroom-management',
  icon: <GroupsOutlined />,
  also: ['/classes', '/students', '/import'],
};
const ATTENDANCE = { label: 'Attendance', to: '/attendance', icon: <FactCheckOutlined /> };
const SCHOOL = { label: 'School', to: '/admin', icon: <HomeOutlined /> };
const STUDENTS = {
  label: 'Students',
  to: '/admin/students',
  icon: <GroupsOutlined />,
  also: ['/admin/merge', '/admin/case-managers'],
};
const CLASSES = { label: 'Classes', to: '/admin/classes', icon: <ClassOutlined /> };
const OFFICE_ATTENDANCE = {
  label: 'Attendance',
  to: '/admin/attendance',
  icon: <HowToRegOutlined />,
};
const USERS = { label: 'Users', to: '/admin/users', icon: <BadgeOutlined /> };
const REPORTS = { label: 'Reports', to: '/reports', icon: <AssessmentOutlined /> };
const REPORT_CARDS = { label: 'Report Cards', to: '/admin/report-cards' };
const OFFICE_REPORT_CARDS = { ...REPORT_CARDS, icon: GRADES.icon };
const MESSAGES = { label: msg('Messages'), to: '/messages', icon: <MailOutlined /> };
const STAFFS_MESSAGES = { ...MESSAGES, also: ['/conferences'] };
const ANNOUNCEMENTS = {
  label: msg('Announcements'),
  to: '/announcements',
  icon: <CampaignOutlined />,
};
const MY_CHILDREN = {
  label: 'My Children',
  to: '/children',
  also: ['/invitation', '/report-cards'],
};
export const SETTINGS = { label: msg('Settings'), to: '/settings', icon: <SettingsOutlined /> };
export const SUBSCRIPTION = { label: 'Subscription', to: '/subscription' };

const HELP = {
  heading: msg('Help'),
  places: [
    { label: msg('Documentation'), to: '/documentation' },
    { label: msg('Support'), to: '/support', also: ['/terms', '/privacy'] },
  ],
};
const STAFF_GROUPS: PlaceGroup[] = [
  {
    heading: 'Teaching',
    places: [
      DASHBOARD,
      LESSONS,
      GRADES,
      COMMS,
      CLASSROOM,
      ATTENDANCE,
      { label: 'Finals', to: '/finals' },
      { label: 'Progress', to: '/student-progress' },
      { label: 'Standards', to: '/standards' },
      { label: 'Special Ed', to: '/special-education' },
      { label: 'Templates', to: '/lesson-templates' },
      { label: 'Rubrics', to: '/rubrics' },
      { label: 'Resources', to: '/resources' },
    ],
  },
  {
    heading: 'You',
    places: [
      { label: 'Development', to: '/teacher-development' },
      MY_CHILDREN,
      SUBSCRIPTION,
      SETTINGS,
    ],
  },
  HELP,
];
const ADMINISTRATOR_GROUPS: PlaceGroup[] = [
  {
    heading: 'School',
    places: [
      { ...OFFICE_ATTENDANCE, label: 'School Attendance' },
      CLASSES,
      USERS,
      { label: 'Invite Families', to: '/admin/families' },
      REPORTS,
      REPORT_CARDS,
      ANNOUNCEMENTS,
      { label: 'School Standards', to: '/admin/standards' },
      { label: 'Support Emails', to: '/admin/support-emails' },
      { label: 'Audit', to: '/admin/audit' },
      { label: 'School Settings', to: '/admin/settings' },
      { label: 'Sign-in & Security', to: '/admin/security' },
      { label: 'New School Year', to: '/admin/rollover' },
    ],
  },
  ...STAFF_GROUPS,
];

/** The menu leaves out the primary places. */
function navigation(
  primary: Navigation['primary'],
  groups: PlaceGroup[],
  ...wide: Place[]
): Navigation {
  const more = groups.map(({ heading, places }) => ({
    heading,
    places: places.filter((place) => !primary.includes(place)),
  }));
  return { primary, wide, more };
}

const TEACHER = navigation(
  [DASHBOARD, LESSONS, GRADES, COMMS],
  STAFF_GROUPS,
  CLASSROOM,
  ATTENDANCE,
);
const ADMINISTRATOR = navigation(
  [{ ...SCHOOL, also: ['/dashboard'] }, STUDENTS, CLASSES, REPORTS],
  ADMINISTRATOR_GROUPS,
  USERS,
  ANNOUNCEMENTS,
);
const TEACHING_ADMINISTRATOR = navigation(
  [SCHOOL, STUDENTS, DASHBOARD, GRADES],
  ADMINISTRATOR_GROUPS,
  LESSONS,
);
const OFFICE = navigation(
  [
    { ...STUDENTS, also: ['/dashboard'] },
    OFFICE_ATTENDANCE,
    CLASSES,
    { label: 'Import', to: '/admin/import', icon: <UploadFileOutlined /> },
  ],
  [
    { heading: 'School', places: [OFFICE_REPORT_CARDS, ANNOUNCEMENTS] },
    { heading: 'You', places: [MY_CHILDREN, STAFFS_MESSAGES, SETTINGS] },
    HELP,
  ],
  OFFICE_REPORT_CARDS,
  ANNOUNCEMENTS,
);
const PARENT = navigation(
  [
    { ...DASHBOARD, also: ['/children'] },
    MESSAGES,
    { label: msg('Report cards'), to: '/report-cards', icon: GRADES.icon },
    SETTINGS,
  ],
  [
    {
      heading: msg('You'),
      places: [
        ANNOUNCEMENTS,
        { label: msg('Conferences'), to: '/conferences' },
        { label: msg('Add a child'), to: '/invitation' },
      ],
    },
    HELP,
  ],
  ANNOUNCEMENTS,
);

export function navigationFor(user: { role: Role }, hasClasses: boolean): Navigation {
  if (may(user, 'administer')) return hasClasses ? TEACHING_ADMINISTRATOR : ADMINISTRATOR;
  if (may(user, 'teach')) return TEACHER;
  return may(user, 'keepRecords') ? OFFICE : PARENT;
}

/** The place that an address belongs to. The nearest wins: `/admin/users` is Users, not School. */
export function placeAt({ primary, more }: Navigation, pathname: string): Place | undefined {
  const places = [...primary, ...more.flatMap((group) => group.places)];
  for (let path = pathname; path.includes('/'); path = path.slice(0, path.lastIndexOf('/'))) {
    const found = places.find(({ to, also }) => to === path || also?.includes(path));
    if (found) return found;
  }
  return undefined;
}

export function publicPlaces(): Place[] {
  return [
    { label: msg('Features'), to: '/documentation' },
    { label: msg('Resources'), to: '/resources' },
    { label: msg('Support'), to: '/support' },
    ...(isSchoolInstallation() ? [] : [{ label: msg('Pricing'), to: '/subscription' }]),
  ];
}

export const FOOTER_PLACES: Place[] = [
  { label: msg('Terms of Service'), to: '/terms' },
  { label: msg('Privacy Policy'), to: '/privacy' },
  { label: msg('Support'), to: '/support' },
];
