// The screens that search lists.
export const TEACHER_PAGES = [
  { name: 'Dashboard', to: '/dashboard', keywords: 'home' },
  { name: 'Lesson Planner', to: '/lesson-planner', inBar: 'Lessons' },
  { name: 'Weekly Overview', to: '/lesson-planner/week' },
  {
    name: 'Grade Tracker',
    to: '/grade-tracker',
    inBar: 'Grades',
    keywords: 'assignments gradebook',
  },
  { name: 'Grade Grid', to: '/grade-tracker?tab=grid', keywords: 'scores gradebook' },
  { name: 'Finals', to: '/finals', keywords: 'report card comments override close term complete' },
  { name: 'Rubrics', to: '/rubrics', keywords: 'criteria scoring guide import canvas' },
  { name: 'Communication Log', to: '/communication', keywords: 'parents' },
  { name: 'Student Progress', to: '/student-progress', keywords: 'skills reports' },
  { name: 'Standards', to: '/standards', keywords: 'mastery levels outcomes reteach groups' },
  { name: 'Standards Coverage', to: '/standards/coverage', keywords: 'taught assessed' },
  { name: 'Classroom Management', to: '/classroom-management', keywords: 'roster classes' },
  { name: 'Attendance', to: '/attendance', keywords: 'take roll call absent tardy' },
  { name: 'Attendance Register', to: '/attendance?tab=register', keywords: 'absences month' },
  { name: 'Teacher Development', to: '/teacher-development', keywords: 'self-care' },
  { name: 'Special Education', to: '/special-education', keywords: 'iep 504 check-ins' },
  { name: 'Lesson Templates', to: '/lesson-templates' },
  { name: 'Resources', to: '/resources', keywords: 'links files articles' },
  { name: 'Families', to: '/families', keywords: 'parents guardians invite' },
  { name: 'Messages', to: '/messages', inBar: 'Comms', keywords: 'inbox' },
  { name: 'Conferences', to: '/conferences', keywords: 'parent meetings book times slots' },
  { name: 'Standard Sets', to: '/standards/sets', keywords: 'library outcomes scale' },
  { name: 'Trash', to: '/settings/trash', keywords: 'deleted restore' },
];

export const OFFICE_PAGES = [
  {
    name: 'Students',
    to: '/admin/students',
    keywords: 'home directory add new contacts print emergency sheets export',
  },
  { name: 'Classes', to: '/admin/classes', keywords: 'add new rosters enroll print class lists' },
  { name: 'Attendance', to: '/admin/attendance', keywords: 'absent tardy late excuse' },
  { name: 'Report Cards', to: '/admin/report-cards', keywords: 'close lock term credits gpa' },
  { name: 'Import', to: '/admin/import', keywords: 'upload spreadsheet csv excel roster' },
  { name: 'Messages', to: '/messages', keywords: 'inbox' },
];

/** For all who work at the school. */
export const STAFF_PAGES = [
  { name: 'Announcements', to: '/announcements', keywords: 'families scheduled sent newsletter' },
  { name: 'My Children', to: '/children', keywords: 'guardian report cards' },
  { name: 'Settings', to: '/settings', keywords: 'account password theme' },
  { name: 'Documentation', to: '/documentation', keywords: 'help manual' },
  { name: 'Quick Start Guide', to: '/dashboard?guide=1', keywords: 'help' },
  { name: 'Support Center', to: '/support', keywords: 'help' },
  { name: 'Terms of Service', to: '/terms' },
  { name: 'Privacy Policy', to: '/privacy' },
];

export const ADMINISTRATOR_PAGES = [
  { name: 'Admin Access', to: '/admin', inBar: 'School' },
  {
    name: 'Users',
    to: '/admin/users',
    keywords: 'admin accounts staff teachers parents office invite roles deactivate',
  },
  {
    name: 'All Students',
    to: '/admin/students',
    keywords: 'admin school directory contacts emergency sheets',
  },
  { name: 'All Classes', to: '/admin/classes', keywords: 'admin school' },
  { name: 'School Attendance', to: '/admin/attendance', keywords: 'admin absent tardy excuse' },
  { name: 'Report Cards', to: '/admin/report-cards', keywords: 'admin close lock term credits' },
  { name: 'Case Managers', to: '/admin/case-managers', keywords: 'admin iep 504 plans' },
  { name: 'Merge Students', to: '/admin/merge', keywords: 'admin duplicates' },
  { name: 'Reports', to: '/reports', keywords: 'admin school' },
  { name: 'School Standards', to: '/admin/standards', keywords: 'admin sets scale outcomes' },
  {
    name: 'Invite Families',
    to: '/admin/families',
    keywords: 'admin parents guardians slips codes',
  },
  { name: 'Audit', to: '/admin/audit', keywords: 'admin log' },
  { name: 'Support Emails', to: '/admin/support-emails', keywords: 'admin inbox feedback' },
  { name: 'Subscriptions', to: '/admin/subscriptions', keywords: 'admin plans revenue' },
  {
    name: 'School Settings',
    to: '/admin/settings',
    keywords: 'admin registration mail name time zone support hours legal testimonials',
  },
  {
    name: 'Sign-in & Security',
    to: '/admin/security',
    keywords: 'admin single sign-on sso google microsoft two-step 2fa mfa api tokens',
  },
  {
    name: 'New School Year',
    to: '/admin/rollover',
    keywords: 'admin rollover roll over promote graduate end of year',
  },
];

export const SUBSCRIPTION_PAGE = { name: 'Subscription', to: '/subscription', keywords: 'pricing' };
