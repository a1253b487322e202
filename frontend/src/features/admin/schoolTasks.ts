// What a school's figures ask of its administrator, each with the place where she sees to it.
import type { Schemas } from '@/domain/records/records';
import { dayAt, daysBetween, formatDay, formatMoment } from '@/lib/dates';
import { plural } from '@/lib/text';
import { SCOPES } from '@/widgets/signIn/tokenScopes';

export interface School {
  summary: Schemas['SchoolSummary'];
  figures: Schemas['AdminFigures'];
}

export interface Task {
  label: string;
  text?: string;
  to: string;
}

export const BACKUPS_ID = 'backups';
const SETTINGS = '/admin/settings';
const STALE_BACKUP_DAYS = 7;
const TOKEN_WARNING_DAYS = 14;

export function concernsOf({ summary, figures }: School): Task[] {
  const counted = (count: number, one: string, many: string, to: string) =>
    count > 0 ? [{ label: plural(count, one, many), to }] : [];
  return [
    ...counted(
      summary.studentsFailing,
      'student is failing a class',
      'students are failing a class',
      '/reports?report=attention&term=all&show=failing',
    ),
    ...counted(
      summary.studentsMissingWork,
      'student has missing work',
      'students have missing work',
      '/reports?report=attention&term=all&show=missing',
    ),
    ...counted(
      summary.studentsWithoutClass,
      'student is in no class',
      'students are in no class',
      '/admin/students?show=withoutClass',
    ),
    ...counted(
      summary.classesWithoutTeacher,
      'class has no teacher',
      'classes have no teacher',
      '/admin/classes?show=withoutTeacher',
    ),
    ...counted(
      figures.requestsWaiting,
      'account request waits for you',
      'account requests wait for you',
      '/admin/users?status=waiting',
    ),
    ...counted(
      figures.unreadEmails,
      'support email is unread',
      'support emails are unread',
      '/admin/support-emails?status=unread',
    ),
  ];
}

/** A term without cards, from a week before its end until four weeks after. */
export function closingTasksOf(terms: Schemas['ListedReportTerm'][], today: string): Task[] {
  return terms.flatMap(({ id, term, issued }) => {
    const daysSince = daysBetween(term.end, today);
    if (issued > 0 || daysSince < -7 || daysSince > 28) return [];
    return {
      label: `Close ${term.name} and issue its report cards`,
      text: `It ${daysSince > 0 ? 'ended' : 'ends'} on ${formatDay(term.end, 'MMM d')}.`,
      to: `/admin/report-cards?term=${id}`,
    };
  });
}

/** The tokens that do the school's work, such as the nightly roster, in their last two weeks. */
export function tokenTasksOf(tokens: Schemas['OwnedApiToken'][], today: string): Task[] {
  return tokens.flatMap(({ token, ownerName }) => {
    const lastDay = dayAt(token.expiresAt);
    const daysLeft = daysBetween(today, lastDay);
    const isForSchool = token.scopes.some((scope) => SCOPES[scope].needs !== 'teach');
    if (!isForSchool || daysLeft < 0 || daysLeft > TOKEN_WARNING_DAYS) return [];
    return {
      label: `The API token “${token.name}” expires on ${formatDay(lastDay, 'MMM d')}`,
      text: `${ownerName} can make a new one in Settings. Then revoke this one.`,
      to: '/admin/security',
    };
  });
}

export interface Setup extends School {
  timeZone: string;
  backups: Schemas['Backups'];
}

/** In the order in which a new school does them. */
export function setupTasksOf(
  { summary, figures, timeZone, backups }: Setup,
  today: string,
): Task[] {
  const unlinked = summary.students - summary.studentsWithGuardian;
  const tasks: (Task | false)[] = [
    timeZone === 'UTC' && {
      label: 'Choose the time zone',
      text: 'It is still UTC. It decides when a school day ends.',
      to: `${SETTINGS}#school`,
    },
    summary.students === 0 && {
      label: 'Import the whole school',
      text: 'Students, classes and teachers, from a spreadsheet or your student system.',
      to: '/admin/import',
    },
    summary.teachersYetToJoin > 0 && {
      label: 'Invite the teachers on the roster',
      text: `${plural(summary.teachersYetToJoin, 'teacher has', 'teachers have')} no account yet.`,
      to: '/admin/import',
    },
    summary.teachersYetToJoin + figures.teachers === 0 && {
      label: 'Invite teachers',
      text: 'No teacher has an account yet.',
      to: '/admin/users',
    },
    !summary.hasCalendar && {
      label: 'Set the school calendar',
      text: 'Terms and days off, once for every class.',
      to: `${SETTINGS}#calendar`,
    },
    !summary.hasBellSchedule && {
      label: 'Set the bell schedule',
      text: 'Teachers then pick a period instead of typing times.',
      to: `${SETTINGS}#bell-schedule`,
    },
    !summary.hasPublicAddress && {
      label: 'Give the public address',
      text: 'Links in emails need it.',
      to: `${SETTINGS}#school`,
    },
    !summary.canSendMail && {
      label: 'Set up email',
      text: 'Until then, no invitation or reset link is mailed.',
      to: `${SETTINGS}#email`,
    },
    unlinked > 0 && {
      label: 'Invite families',
      text: `${plural(unlinked, 'student has', 'students have')} no guardian linked.`,
      to: '/admin/families',
    },
    backupTask(backups, today),
  ];
  return tasks.filter((task) => task !== false);
}

function backupTask({ files: [last], error }: Schemas['Backups'], today: string): Task | false {
  const task = (text: string) => ({ label: 'Make a backup', text, to: `/admin#${BACKUPS_ID}` });
  if (error) return task('The last one failed.');
  if (!last) return task('There is none yet.');
  const isStale = daysBetween(dayAt(last.madeAt), today) > STALE_BACKUP_DAYS;
  return isStale && task(`The last one is from ${formatMoment(last.madeAt, 'MMM d, yyyy')}.`);
}
