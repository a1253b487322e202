// The demo's accounts, who teaches each class, and the audit log. They last until the page is reloaded.
import { addHours } from 'date-fns';
import { may } from '@/domain/accounts/roles';
import { live } from '@/domain/records/live';
import type { Schemas } from '@/domain/records/records';
import { COLLEAGUE, PERSONA_IDS, PERSONA_NAMES } from '@/domain/sample/personas';
import type { Demo } from './answer';

export type SampleAccount = Omit<Schemas['Paged_ListedAccount']['items'][number], 'classCount'>;

export function hoursFromNow(hours: number): string {
  return addHours(new Date(), hours).toISOString();
}

function invent(name: string, fields: Partial<SampleAccount> = {}): SampleAccount {
  const id = name.toLowerCase().replace(' ', '.');
  const email = `${id}@example.org`;
  return {
    id,
    name,
    email,
    role: 'teacher',
    status: 'active',
    administratorRequested: false,
    hasSecondFactor: false,
    linkedEmail: null,
    ...fields,
  };
}

export const accounts = [
  invent(PERSONA_NAMES.administrator, { id: PERSONA_IDS.administrator, role: 'administrator' }),
  invent('Casey Sample', { status: 'pending' }),
  invent(COLLEAGUE.name, { id: COLLEAGUE.id, administratorRequested: true, hasSecondFactor: true }),
  invent('Morgan Sample', { status: 'deactivated' }),
  invent(PERSONA_NAMES.parent, { id: PERSONA_IDS.parent, role: 'parent' }),
  invent(PERSONA_NAMES.office, { id: PERSONA_IDS.office, role: 'office' }),
  invent(PERSONA_NAMES.teacher, { id: PERSONA_IDS.teacher }),
];

export function nameOf(accountId: string): string {
  return accounts.find(({ id }) => id === accountId)?.name ?? '';
}

/** The accounts to which an administrator can give a class or a plan. */
export function assignableTeachers(): SampleAccount[] {
  return accounts.filter((each) => each.status === 'active' && may(each, 'teach'));
}

/** The teachers of each class whose teachers an administrator has changed, by class id. */
const changedTeachers = new Map<string, string[]>();

const teacherIdsOf = (classId: string) => changedTeachers.get(classId) ?? [PERSONA_IDS.teacher];

export function teaches(teacherId: string, classId: string): boolean {
  return teacherIdsOf(classId).includes(teacherId);
}

export function setTeaching(teacherId: string, classId: string, isTeaching: boolean): void {
  const others = teacherIdsOf(classId).filter((id) => id !== teacherId);
  changedTeachers.set(classId, isTeaching ? [...others, teacherId] : others);
}

export function teachersOf(classId: string): SampleAccount[] {
  return accounts.filter(({ id }) => teaches(id, classId));
}

export function classesOf({ store }: Demo, teacherId: string) {
  return live(store.getState().confirmed.records, 'class').filter(({ id }) =>
    teaches(teacherId, id),
  );
}

export const auditLog: Schemas['AuditEntry'][] = [];

export function audit(action: Schemas['AuditAction'], fields: Partial<Schemas['AuditEntry']>) {
  const actorName = PERSONA_NAMES.administrator;
  auditLog.unshift({
    id: auditLog.length + 1,
    at: hoursFromNow(0),
    action,
    actorName,
    detail: '',
    ...fields,
  });
}

audit('rosterImported', { at: hoursFromNow(-190), actorName: 'The roster import' });
audit('staffInvited', { at: hoursFromNow(-170), detail: 'riley.sample@example.org, as teacher' });
audit('accountApproved', { at: hoursFromNow(-99), accountName: PERSONA_NAMES.teacher });
audit('accountDeactivated', { at: hoursFromNow(-50), accountName: 'Morgan Sample' });

export function onePage<Item>(items: Item[]) {
  return { items, page: 0, pageSize: Math.max(items.length, 50), total: items.length };
}
