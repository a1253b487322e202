// The Quick Start steps of every role but a teacher.
import type { Role } from '@/domain/accounts/roles';
import { msg } from '@/lib/words';
import type { GuideStep } from './guideSteps';

export type OtherRole = Exclude<Role, 'teacher'>;

export const STEPS: Record<OtherRole, GuideStep[]> = {
  administrator: [
    {
      title: 'Set up your school',
      text: 'Give its name and time zone, and choose who may register.',
      page: 'School Settings',
      to: '/admin/settings',
      doneBy: 'settings',
    },
    {
      title: 'Invite your teachers',
      text: 'Each gets a link that works once. Roles and requests are on the same page.',
      page: 'Users',
      to: '/admin/users',
      doneBy: 'staff',
    },
    {
      title: 'Look over students and classes',
      text: 'See every student and class, and merge students whom several teachers added.',
      page: 'Admin Access',
      to: '/admin',
      doneBy: 'enrollment',
    },
    {
      title: 'See how the school is doing',
      text: 'Grades, missing work, plan reviews and family communication, across all classes.',
      page: 'Reports',
      to: '/reports',
    },
  ],
  office: [
    {
      title: 'Bring in your students',
      text: 'One spreadsheet can hold students, contacts and classes.',
      page: 'Import',
      to: '/admin/import',
      doneBy: 'students',
    },
    {
      title: 'Fill the classes',
      text: 'Add a class, name its teacher and enroll its students.',
      page: 'Classes',
      to: '/admin/classes',
      doneBy: 'enrollment',
    },
    {
      title: 'Look up a student',
      text: 'See whom to call, and keep details and contacts up to date.',
      page: 'Students',
      to: '/admin/students',
    },
    {
      title: 'See who is out',
      text: 'Excuse absences, sign students in and out, and answer families’ reports.',
      page: 'Attendance',
      to: '/admin/attendance',
    },
  ],
  parent: [
    {
      title: msg('Follow your child'),
      text: msg('See grades, homework and attendance. An invitation from a teacher adds a child.'),
      page: msg('My Children'),
      to: '/children',
      doneBy: 'child',
    },
    {
      title: msg('Write to a teacher'),
      text: msg('Ask a question or answer one. Other families never see your messages.'),
      page: msg('Messages'),
      to: '/messages',
      doneBy: 'message',
    },
    {
      title: msg('Check your account'),
      text: msg('Confirm your name and email, and choose your notifications and text size.'),
      page: msg('Settings'),
      to: '/settings',
    },
  ],
};
