// The audit log's entries in words, for the screen and for a file.
import { format } from 'date-fns';
import type { Schemas } from '@/domain/records/records';
import type { Table } from '@/lib/table';
import type { AuditEntry } from './adminApi';

const KINDS: Record<Schemas['AuditAction'], string> = {
  gradeChanged: 'Grade changed',
  assignmentChanged: 'Assignment changed',
  attendanceChanged: 'Attendance changed',
  classChanged: 'Class, term or grading rules changed',
  enrollmentChanged: 'Enrollment changed',
  studentChanged: 'Student or contact changed',
  planChanged: 'IEP or 504 plan changed',
  reportCardsIssued: 'Report cards issued',
  reportCardCorrected: 'Report card corrected',
  transcriptChanged: 'Transfer course changed',
  rosterImported: 'Roster imported',
  rosterImportUndone: 'Roster import undone',
  yearRolledOver: 'New school year started',
  rolloverUndone: 'New school year undone',
  roleChanged: 'Role changed',
  accountApproved: 'Account approved',
  requestDeclined: 'Request declined',
  accountDeactivated: 'Account deactivated',
  accountReactivated: 'Account reactivated',
  accountRenamed: 'Account renamed',
  accountDeleted: 'Account deleted',
  addressReleased: 'Email address released',
  emailChanged: 'Email address changed',
  resetLinkMade: 'Reset link made',
  secondFactorChanged: 'Two-step verification changed',
  secondFactorReset: 'Two-step verification reset',
  singleSignOnChanged: 'School account link changed',
  apiTokenChanged: 'API token made or revoked',
  signInLinkMade: 'Sign-in link made on the server',
  signInsEnded: 'Everyone signed out',
  staffInvited: 'Staff invited',
  staffInvitationCancelled: 'Staff invitation cancelled',
  classTeachersChanged: 'Class teachers changed',
  caseManagerChanged: 'Case manager changed',
  guardianInvited: 'Guardian invited',
  guardianInvitationCancelled: 'Guardian invitation cancelled',
  guardianLinked: 'Guardian linked',
  guardianConfirmed: 'Guardian confirmed',
  guardianKept: 'Guardian kept after leaving the roster',
  guardianRevoked: 'Guardian revoked',
  guardianBarred: 'Guardian barred',
  guardianUnbarred: 'Bar on a guardian lifted',
  recordOpened: 'Record opened',
  recordExported: 'Record or directory exported',
  studentsMerged: 'Students merged',
  studentErased: 'Student erased',
  subscriptionChanged: 'Subscription changed',
  backupDownloaded: 'Backup downloaded',
  backupRestored: 'Backup restored',
  settingsChanged: 'Settings changed',
};

export const KIND_OPTIONS = Object.entries(KINDS).map(([value, label]) => ({ value, label }));

export function kindOf({ action }: AuditEntry): string {
  return KINDS[action ?? 'gradeChanged'];
}

export function actorOf({ actorName }: AuditEntry): string {
  return actorName ?? 'A deleted account';
}

export function auditTable(entries: AuditEntry[]): Table {
  return {
    columns: ['When', 'Event', 'By', 'Account', 'Student', 'Details'],
    rows: entries.map((entry) => [
      format(entry.at, 'yyyy-MM-dd HH:mm:ss xxx'),
      kindOf(entry),
      actorOf(entry),
      entry.accountName ?? null,
      entry.studentName ?? null,
      entry.detail,
    ]),
  };
}
