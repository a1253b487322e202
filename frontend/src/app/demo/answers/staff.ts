// The demo's figures, accounts and staff invitations.
import { RequestError } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import { live } from '@/domain/records/live';
import type { Schemas } from '@/domain/records/records';
import { newId } from '@/lib/ids';
import { matches } from '@/lib/text';
import type { DemoAnswers, DemoCall } from '../answer';
import { guardiansOf } from '../sampleGuardians';
import { inbox } from '../sampleInbox';
import {
  accounts,
  assignableTeachers,
  audit,
  classesOf,
  hoursFromNow,
  onePage,
  setTeaching,
  type SampleAccount,
} from '../sampleStaff';

const MONTH = 30 * 24;
const CONFLICT = 409;

let invitations: Schemas['OpenStaffInvitation'][] = [
  { id: 'riley', email: 'riley.sample@example.org', role: 'teacher', expiresAt: hoursFromNow(550) },
];

const isActive = ({ status }: SampleAccount) => status === 'active';
const isWaiting = (account: SampleAccount) =>
  account.status === 'pending' || account.administratorRequested;

function accountWith(id: string): SampleAccount {
  const account = accounts.find((each) => each.id === id);
  if (!account) throw new RequestError('There is no such account.');
  return account;
}

function isListed(account: SampleAccount, { query }: DemoCall<'GET /api/admin/users'>): boolean {
  const role = query.role ?? account.role;
  const status = query.status ?? account.status;
  const hasStatus = status === 'waiting' ? isWaiting(account) : status === account.status;
  const isFound = matches(query.search ?? '', account.name, account.email);
  return role === account.role && hasStatus && isFound;
}

function sampleLink(page: string, hours: number): Schemas['AccountLink'] {
  return { link: { url: `${page}?token=demo`, expiresAt: hoursFromNow(hours) }, mailedTo: null };
}

export default {
  'GET /api/admin/figures': ({ store }) => {
    const { records } = store.getState().confirmed;
    const active = accounts.filter(isActive);
    return {
      activeUsers: active.length,
      teachers: active.filter(({ role }) => role === 'teacher').length,
      students: live(records, 'student').length,
      classes: live(records, 'class').length,
      familiesLinked: live(records, 'student').filter(({ id }) => guardiansOf(id).length > 0)
        .length,
      requestsWaiting: accounts.filter(isWaiting).length,
      unreadEmails: inbox.filter((it) => it.status === 'unread' && !it.isDeleted).length,
      monthlyRevenueCents: 0,
    };
  },

  'GET /api/admin/users': (call) => {
    const found = accounts.filter((account) => isListed(account, call));
    return onePage(found.map((each) => ({ ...each, classCount: classesOf(call, each.id).length })));
  },

  'POST /api/admin/users/{id}/role': (call) => {
    const account = accountWith(call.path.id);
    const { role } = call.body;
    if (!may({ role }, 'teach') && classesOf(call, account.id).length > 0) {
      throw new RequestError('This person still has classes. Hand them to another teacher first.');
    }
    audit('roleChanged', { accountName: account.name, detail: `From ${account.role} to ${role}` });
    Object.assign(account, { role, administratorRequested: false });
    return null;
  },

  'POST /api/admin/users/{id}/status': ({ path, body }) => {
    const account = accountWith(path.id);
    const { active } = body;
    const who = { accountName: account.name };
    if (account.status === 'pending') audit(active ? 'accountApproved' : 'requestDeclined', who);
    else audit(active ? 'accountReactivated' : 'accountDeactivated', who);
    account.status = active ? 'active' : 'deactivated';
    account.administratorRequested &&= active;
    return null;
  },

  'DELETE /api/admin/users/{id}/administrator-request': ({ path }) => {
    const account = accountWith(path.id);
    account.administratorRequested = false;
    audit('requestDeclined', { accountName: account.name, detail: 'To be an administrator' });
  },

  'POST /api/admin/users/{id}/reset-link': ({ path }) => {
    audit('resetLinkMade', { accountName: accountWith(path.id).name });
    return sampleLink('/reset-password', 2);
  },

  'DELETE /api/admin/users/{id}/second-factor': ({ path }) => {
    const account = accountWith(path.id);
    account.hasSecondFactor = false;
    audit('secondFactorReset', { accountName: account.name });
    return { mailedTo: null };
  },

  'DELETE /api/admin/users/{id}/identity': ({ path }) => {
    const account = accountWith(path.id);
    account.linkedEmail = null;
    audit('singleSignOnChanged', { accountName: account.name, detail: 'Unlinked' });
  },

  'POST /api/admin/users/{id}/release-address': ({ path }) => {
    const account = accountWith(path.id);
    audit('addressReleased', { accountName: account.name, detail: account.email });
    account.email = `${account.email}.former.invalid`;
  },

  'GET /api/admin/users/{id}/handover': (call) => {
    const from = accountWith(call.path.id);
    const teachers = assignableTeachers().filter((each) => each !== from);
    return { classes: classesOf(call, from.id), teachers };
  },

  'POST /api/admin/users/{id}/handover': (call) => {
    const { teacherId, classIds } = call.body;
    const accountName = accountWith(teacherId).name;
    for (const { id, name } of classesOf(call, accountWith(call.path.id).id)) {
      if (!classIds.includes(id)) continue;
      setTeaching(call.path.id, id, false);
      setTeaching(teacherId, id, true);
      audit('classTeachersChanged', { accountName, detail: `Now teaches ${name}` });
    }
  },

  'GET /api/admin/staff-invitations': () => invitations,

  'POST /api/admin/staff-invitations': ({ body }) => {
    const { email, role } = body;
    if (accounts.some((each) => each.email === email)) {
      const error = 'An account with this email already exists.';
      throw new RequestError(error, CONFLICT, { code: 'email_taken', error, fields: {} });
    }
    const others = invitations.filter((each) => each.email !== email);
    invitations = [{ id: newId(), email, role, expiresAt: hoursFromNow(MONTH) }, ...others];
    audit('staffInvited', { detail: `${email}, as ${role}` });
    return sampleLink('/invitation', MONTH);
  },

  'DELETE /api/admin/staff-invitations/{id}': ({ path }) => {
    invitations = invitations.filter(({ id }) => id !== path.id);
    audit('staffInvitationCancelled', {});
  },
} satisfies DemoAnswers;
