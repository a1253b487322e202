// The sample school's students and classes, for its administrator.
import {
  isInClass,
  schoolYearOf,
  selectArchivedClasses,
  selectClasses,
  selectStudents,
} from '@/domain/classes/roster';
import { create, enroll, remove, restore, unenroll, update } from '@/domain/records/edits';
import type { Schemas } from '@/domain/records/records';
import { selectStudentPlans } from '@/domain/specialEducation/studentPlans';
import { matches } from '@/lib/text';
import { cardsOf } from '../reportCards/issuedCards';
import { transferCoursesOf } from '../reportCards/transferCourses';
import type { Demo, DemoAnswers } from '../answer';
import { looksAt, noteLook } from '../sampleLooks';
import { assignableTeachers, nameOf, setTeaching, teachersOf } from '../sampleStaff';
import { storeTwin } from '../sampleTwins';
import {
  erasedNames,
  found,
  listed,
  paged,
  recordsOf,
  save,
  studentRecord,
} from '../schoolRecords';

function rosterOf(call: Demo, classId: string) {
  return selectStudents(recordsOf(call)).filter((student) => isInClass(student, classId));
}

function unassignedPlans(call: Demo): Schemas['UnassignedPlan'][] {
  return selectStudentPlans(recordsOf(call))
    .filter(({ managerAssigned }) => !managerAssigned)
    .map(({ id, type, studentId, studentName, caseManagerId }) => ({
      id,
      planType: type,
      studentId,
      studentName,
      sisId: recordsOf(call).student[studentId]?.sisId ?? null,
      caseManagerId,
      caseManagerName: nameOf(caseManagerId),
      managerHasStudent: true,
    }));
}

export default {
  'GET /api/students/{id}/record': (call) => {
    storeTwin(call, call.path.id);
    const record = studentRecord(call, call.path.id);
    noteLook(call, call.path.id, 'recordOpened');
    return record;
  },

  'GET /api/admin/students/{id}/looks': ({ path, query }) => paged(looksAt(path.id), query),

  'POST /api/admin/students/{id}/export': (call) => {
    noteLook(call, call.path.id, 'recordExported');
    return {
      exportedAt: new Date().toISOString(),
      record: studentRecord(call, call.path.id),
      guardians: [],
      sharedDocuments: [],
      reportCards: cardsOf(call.path.id).map(({ issued }) => issued),
      transferCourses: transferCoursesOf(call.path.id),
    };
  },

  'POST /api/admin/students/{id}/erase': (call) => {
    const { id, name } = found(recordsOf(call).student[call.path.id]);
    erasedNames.add(name);
    save(call, remove('student', id));
  },

  'GET /api/admin/unassigned-plans': (call) => {
    const search = call.query.search ?? '';
    const plans = unassignedPlans(call).filter(({ studentName, sisId, caseManagerName }) =>
      matches(search, studentName, sisId, caseManagerName),
    );
    return paged(plans, call.query);
  },

  'PUT /api/admin/plans/{id}': (call) => {
    const blank = { accommodations: [], goals: [], managerAssigned: true };
    save(call, create('plan', { ...call.body, ...blank }, call.path.id));
  },
  'PUT /api/admin/plans/{id}/case-manager': (call) => {
    const choice = call.body;
    save(call, update('plan', call.path.id, { ...choice, managerAssigned: true }));
  },
  'DELETE /api/admin/plans/{id}': (call) => save(call, remove('plan', call.path.id)),
  'POST /api/admin/plans/{id}/restore': (call) => save(call, restore('plan', call.path.id)),

  'GET /api/admin/classes': (call) => {
    const search = call.query.search ?? '';
    const all = [...selectClasses(recordsOf(call)), ...selectArchivedClasses(recordsOf(call))];
    const classes = all.map((each) => ({
      id: each.id,
      name: each.name,
      archivedYear: each.archived ? schoolYearOf(each) : null,
      teachers: teachersOf(each.id).map(({ name }) => name),
      students: rosterOf(call, each.id).length,
    }));
    return paged(
      classes
        .filter(({ teachers }) => call.query.withoutTeacher !== 'true' || teachers.length === 0)
        .filter(({ name, teachers }) => matches(search, name, ...teachers)),
      call.query,
    );
  },

  'GET /api/admin/classes/{id}': (call) => {
    const { id, name, archived = false } = found(recordsOf(call).class[call.path.id]);
    const students = rosterOf(call, id).map((student) => ({
      ...listed(student),
      startedOn: recordsOf(call).enrollment[enroll(id, student.id).id]?.startedOn,
    }));
    return { name, archived, teachers: teachersOf(id), students, unlisted: 0 };
  },

  'PUT /api/admin/classes/{id}/archive': (call) =>
    save(call, update('class', call.path.id, call.body)),
  'PUT /api/admin/classes/{id}/students/{student}': (call) =>
    save(call, enroll(call.path.id, call.path.student)),
  'DELETE /api/admin/classes/{id}/students/{student}': (call) =>
    save(call, unenroll(call.path.id, call.path.student)),

  'GET /api/admin/assignable-teachers': assignableTeachers,
  'PUT /api/admin/classes/{id}/teachers/{teacher}': ({ path }) =>
    setTeaching(path.teacher, path.id, true),
  'DELETE /api/admin/classes/{id}/teachers/{teacher}': ({ path }) =>
    setTeaching(path.teacher, path.id, false),
} satisfies DemoAnswers;
