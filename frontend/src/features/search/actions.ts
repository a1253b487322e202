// The jobs that search can start. Each address opens the form, or the printout, itself.
import type { Class } from '@/domain/records/records';

const TEACHER_ACTIONS = [
  { name: 'Import a roster', to: '/import', keywords: 'upload students csv excel spreadsheet' },
  { name: 'Import grades', to: '/import', keywords: 'upload scores canvas google classroom' },
  { name: 'Add a student', to: '/classroom-management?student=new', keywords: 'new enroll' },
  {
    name: 'Add an assignment',
    to: '/grade-tracker?assignment=new',
    keywords: 'new create homework quiz test project',
  },
  { name: 'Add grades', to: '/grade-tracker?grade=new', keywords: 'new enter scores marks' },
  { name: 'Create a rubric', to: '/rubrics?rubric=new', keywords: 'new add criteria' },
  { name: 'Import a rubric', to: '/rubrics?import=1', keywords: 'upload paste canvas csv' },
  { name: 'Plan a lesson', to: '/lesson-planner?lesson=new', keywords: 'new create add' },
  {
    name: 'Set up the schedule',
    to: '/lesson-planner/week?dialog=timetable',
    keywords: 'timetable periods bell',
  },
  {
    name: 'Print a substitute packet',
    to: '/lesson-planner/week?dialog=packet',
    keywords: 'sub plans absent sick',
  },
  {
    name: 'Send an announcement',
    to: '/messages?announce=new',
    keywords: 'new announce message email families parents',
  },
  {
    name: 'Log a call, email or meeting',
    to: '/communication?entry=new',
    keywords: 'new entry contact communication phone call home meeting parent',
  },
  { name: 'Record progress', to: '/student-progress?record=new', keywords: 'skill level' },
  {
    name: 'Record levels for a class',
    to: '/standards?record=new',
    keywords: 'exit ticket mastery',
  },
  { name: 'Add standards to a class', to: '/standards?add=new', keywords: 'outcomes' },
  { name: 'Create an IEP or 504 plan', to: '/special-education?plan=new', keywords: 'new add' },
];

export const ACCOUNT_ACTIONS = [
  { name: 'Change your password', to: '/settings?dialog=password' },
  {
    name: 'Change the appearance',
    to: '/settings?dialog=appearance',
    keywords: 'dark mode theme color font size',
  },
];

export const ADMINISTRATOR_ACTIONS = [
  {
    name: 'Import the school',
    to: '/admin/import',
    keywords: 'upload roster oneroster clever sis',
  },
  {
    name: 'Set the school’s bell schedule',
    to: '/admin/settings#bell-schedule',
    keywords: 'bells periods times rotation',
  },
  {
    name: 'Set the school’s grading rules',
    to: '/admin/settings#grading-rules',
    keywords: 'default letter scale policy weights categories',
  },
  { name: 'Set the school’s logo', to: '/admin/settings#logo', keywords: 'change crest picture' },
  {
    name: 'Set the school calendar',
    to: '/admin/settings#calendar',
    keywords: 'terms quarters semesters holidays snow days year',
  },
  {
    name: 'Invite staff from a list',
    to: '/admin/users?invite=list',
    keywords: 'paste add teachers office many',
  },
  { name: 'Set up email', to: '/admin/settings#email', keywords: 'smtp mail server' },
  { name: 'Make or download a backup', to: '/admin#backups', keywords: 'backups back up restore' },
];

export function teacherActions(classes: Class[]) {
  const printouts = classes.flatMap(({ id, name }) => [
    { name: 'Print report cards', detail: name, to: `/classes/${id}?print=report-cards` },
    { name: 'Print missing-work slips', detail: name, to: `/classes/${id}?print=missing-work` },
  ]);
  return [...TEACHER_ACTIONS, ...printouts];
}
