// The demo parent's children, the teacher's preview, and what has been shared.
import { RequestError } from '@/api/http';
import { may } from '@/domain/accounts/roles';
import { selectStudents, type RosterStudent } from '@/domain/classes/roster';
import { live } from '@/domain/records/live';
import type { Records, Schemas } from '@/domain/records/records';
import { studentId } from '@/domain/sample/demoRoster';
import { DEMO_CHILDREN, PERSONA_NAMES } from '@/domain/sample/personas';
import { planCopy, reportCopy } from '@/domain/specialEducation/familyCopies';
import type { DemoAnswers, DemoCall } from '../answer';
import { childOverview } from '../childOverview';
import { reportsAbout } from '../sampleAbsenceReports';
import { guardiansOf, whoIs } from '../sampleGuardians';
import { recordsOf } from '../schoolRecords';

const NOT_FOUND = 'This does not exist, or you do not have access to it.';

let copies: Schemas['SharedDocument'][] | undefined;

const isDemoChild = (id: string) => DEMO_CHILDREN.map(studentId).includes(id);

function originals(records: Records) {
  return [
    ...live(records, 'planReport').map((report) => ({ ...report, content: reportCopy(report) })),
    ...live(records, 'plan').map((plan) => ({ ...plan, content: planCopy(plan) })),
  ];
}

/**
 * The copies shared with families. It starts as the plans and reports of the demo parent's
 * children.
 */
function shared(records: Records) {
  copies ??= originals(records)
    .filter((original) => isDemoChild(original.studentId))
    .map(({ id, createdAt, content }) => ({ sourceId: id, sharedAt: createdAt, content }));
  return copies;
}

function withdraw(call: DemoCall<'DELETE /api/shared-documents/{id}'>) {
  copies = shared(recordsOf(call)).filter(({ sourceId }) => sourceId !== call.path.id);
}

function share(call: DemoCall<'POST /api/shared-documents/{id}'>) {
  const original = originals(recordsOf(call)).find(({ id }) => id === call.path.id);
  if (!original) throw new RequestError(NOT_FOUND);
  const { id, content } = original;
  const copy = { sourceId: id, sharedAt: new Date().toISOString(), content };
  withdraw(call);
  copies?.unshift(copy);
  return withReaders(recordsOf(call), copy);
}

function withReaders(records: Records, copy: Schemas['SharedDocument']): Schemas['ManagedCopy'] {
  const original = originals(records).find(({ id }) => id === copy.sourceId);
  const readers = guardiansOf(original?.studentId ?? '').map(({ name }) => name);
  return { ...copy, readers, heldPoints: 0 };
}

function overview(records: Records, child: RosterStudent) {
  const own = originals(records).filter((original) => original.studentId === child.id);
  const documents = shared(records).filter((copy) => own.some(({ id }) => id === copy.sourceId));
  return childOverview(records, child, documents);
}

function ownContact(records: Records, childId: string): Schemas['OwnContact'] | null {
  const own = live(records, 'contact').find(
    (it) => it.studentId === childId && whoIs(it).link?.name === PERSONA_NAMES.parent,
  );
  if (!own) return null;
  const { name, relationship, phones = [], email, language } = own;
  return { name, relationship, phones, email, language };
}

export default {
  'GET /api/family/children'(call) {
    if (may(call.store.getState().user, 'workAtSchool')) return [];
    const records = recordsOf(call);
    const children = selectStudents(records).filter(({ id }) => isDemoChild(id));
    return children.map((child) => {
      const { attendance, ...rest } = overview(records, child);
      return {
        ...rest,
        attendance: { ...attendance, reports: reportsAbout(child.id) },
        ownContact: ownContact(records, child.id),
      };
    });
  },
  'GET /api/students/{id}/family-preview'(call) {
    const records = recordsOf(call);
    const child = selectStudents(records).find(({ id }) => id === call.path.id);
    if (!child) throw new RequestError(NOT_FOUND);
    return { ...overview(records, child), ...(child.ofSchool && { details: null }) };
  },
  'GET /api/shared-documents': (call) =>
    shared(recordsOf(call)).map((copy) => withReaders(recordsOf(call), copy)),
  'POST /api/shared-documents/{id}': share,
  'DELETE /api/shared-documents/{id}': withdraw,
} satisfies DemoAnswers;
