// The sample school as an administrator's routes describe it.
import { RequestError } from '@/api/http';
import { selectEveryStudent, type RosterStudent } from '@/domain/classes/roster';
import { inCallOrder } from '@/domain/contacts/callOrder';
import type { Edit } from '@/domain/records/edits';
import { live } from '@/domain/records/live';
import type { Schemas } from '@/domain/records/records';
import { PERSONA_IDS, PERSONA_NAMES } from '@/domain/sample/personas';
import { checkInsOf, everyCheckInOf } from '@/domain/specialEducation/checkIns';
import { entriesAbout, ownRecord } from '@/domain/specialEducation/ownRecord';
import { addDaysTo } from '@/lib/dates';
import { confirmedSlice, selectRecords } from '@/sync/state';
import type { Demo } from './answer';
import { studentAttendance, yearSoFar } from './attendance';
import { keepUpPlans } from './planUpkeep';
import { reportsAbout } from './sampleAbsenceReports';
import { guardians, whoIs } from './sampleGuardians';
import { underSchoolsRules } from './sampleRules';
import { nameOf, teachersOf } from './sampleStaff';

export const erasedNames = new Set<string>();
/** The ids of the classes that the school has added, and not a teacher. */
export const schoolsClasses = new Set<string>();

export const recordsOf = ({ store }: Demo) => selectRecords(store.getState());

export function save({ store }: Demo, ...asked: Edit[]) {
  const edits = asked.map(underSchoolsRules);
  store.dispatch(confirmedSlice.actions.editedLocally({ at: new Date().toISOString(), edits }));
  keepUpPlans(store, edits);
}

export function found<Found>(value: Found | undefined): Found {
  if (value === undefined) throw new RequestError('This does not exist.', 404);
  return value;
}

export function paged<Item>(items: Item[], query: { page?: string }) {
  const page = Number(query.page ?? 0);
  const pageSize = 50;
  return {
    items: items.slice(page * pageSize, (page + 1) * pageSize),
    page,
    pageSize,
    total: items.length,
  };
}

export function listed(student: RosterStudent): Schemas['ListedStudent'] {
  const { id, name, preferredName, sisId, email, gradeLevel, withdrawnOn } = student;
  const { graduated = false } = student;
  const classes = student.classes.map((each) => each.name);
  const details = { preferredName, gradeLevel, withdrawnOn, graduated };
  return { id, name, sisId, email, ...details, ofSchool: true, classes };
}

function keptContacts(call: Demo, studentId: string): Schemas['KeptContact'][] {
  const hers = live(recordsOf(call), 'contact').filter((it) => it.studentId === studentId);
  return inCallOrder(hers).map((fields) => {
    const { link, listed: person } = whoIs(fields);
    return {
      id: fields.id,
      fields,
      accountEmail: link && !link.barred ? link.email : null,
      isInvited: guardians.invitations.some(({ contactId }) => contactId === fields.id),
      isBarred: Boolean(link?.barred ?? person?.isBar),
    };
  });
}

export function directoryEntry(call: Demo, id: string): Schemas['DirectoryEntry'] {
  const records = recordsOf(call);
  const { classes } = found(selectEveryStudent(records).find((each) => each.id === id));
  return {
    id,
    student: { ...found(records.student[id]), notes: null, ofSchool: true },
    contacts: keptContacts(call, id),
    classes: classes.map((each) => ({
      id: each.id,
      name: each.name,
      teachers: teachersOf(each.id).map(({ name }) => name),
      teacherEmails: teachersOf(each.id).map(({ email }) => email),
    })),
  };
}

function authored<Fields extends { id: string }>(fields: Fields, authorId = PERSONA_IDS.teacher) {
  return { id: fields.id, author: nameOf(authorId), fields };
}

export function studentRecord(call: Demo, id: string): Schemas['StudentRecord'] {
  const records = recordsOf(call);
  const { student, contacts } = directoryEntry(call, id);
  const isTheirs = ({ studentId }: { studentId: string }) => studentId === id;
  const counted = checkInsOf(live(records, 'checkIn'), id);
  const own = ownRecord(records, id, PERSONA_NAMES.teacher);
  const earlier = { from: '1900-01-01', to: addDaysTo(yearSoFar().from, -1) };

  return {
    ...own,
    id,
    student: { ...student, notes: records.student[id]?.notes },
    contacts,
    ofSchool: true,
    classes: own.classes.map((each) => ({
      ...each,
      teachers: teachersOf(each.id).map((teacher) => teacher.name),
    })),
    plans: live(records, 'plan')
      .filter(isTheirs)
      .map((plan) => authored(plan, plan.caseManagerId)),
    deletedPlans: Object.values(records.plan)
      .filter((plan) => isTheirs(plan) && plan.deletedAt !== null)
      .map((plan) => authored(plan, plan.caseManagerId)),
    planReports: entriesAbout(live(records, 'planReport'), id, PERSONA_NAMES.teacher),
    observations: entriesAbout(live(records, 'observation'), id, PERSONA_NAMES.teacher),
    accommodationUses: entriesAbout(live(records, 'accommodationUse'), id, PERSONA_NAMES.teacher),
    acknowledgements: live(records, 'acknowledgement')
      .filter(isTheirs)
      .map((row) => authored(row, row.authorId ?? '')),
    disclosures: entriesAbout(live(records, 'disclosure'), id, PERSONA_NAMES.teacher),
    checkIns: entriesAbout(live(records, 'checkIn'), id, PERSONA_NAMES.teacher),
    replacedCheckIns: everyCheckInOf(live(records, 'checkIn'), id)
      .filter((each) => !counted.includes(each))
      .map((each) => each.id),
    messages: [],
    attendance: studentAttendance(records, id),
    earlierAttendance: studentAttendance(records, id, earlier),
    absenceReports: reportsAbout(id),
  };
}
