// Standings that the daily screens leave out: those in classes that a student has left, or that are
// archived. An archived class's work is not normally pulled, so pass records that have it added, as
// `useWithArchives` gives them.
import { formatDay, today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { inOrderOfStudents } from '../classes/nameOrder';
import { classLabel, selectEveryStudent } from '../classes/roster';
import { live, rowsOfClass } from '../records/live';
import type { Assignment, Class, Enrollment, Records } from '../records/records';
import { assignmentsIn, gradeOf } from './gradebook';
import { isGraded, standingOf, type Standing } from './standing';

/** By due date, then in order of creation. */
export function workOfClass(records: Records, classId: string): Assignment[] {
  return rowsOfClass(records, 'assignment', classId).sort(
    (a, b) => a.dueDate.localeCompare(b.dueDate) || a.createdAt.localeCompare(b.createdAt),
  );
}

function standingsOf(records: Records, enrollments: Enrollment[]): Standing[] {
  const students = selectEveryStudent(records);
  const classIds = new Set(enrollments.map(({ classId }) => classId));
  const work = new Map([...classIds].map((id) => [id, workOfClass(records, id)]));
  return enrollments.flatMap((enrollment) => {
    const student = students.find(({ id }) => id === enrollment.studentId);
    const inClass = records.class[enrollment.classId];
    if (!student || !inClass) return [];
    const graded = (work.get(inClass.id) ?? []).map((assignment) => ({
      assignment,
      grade: gradeOf(records.grade, assignment.id, student.id),
    }));
    return standingOf({ student, class: inClass, enrollment }, graded, today());
  });
}

export function standingIn(records: Records, classId: string, studentId: string) {
  const own = enrollmentsOf(records, studentId).filter((each) => each.classId === classId);
  return standingsOf(records, own).at(0);
}

/** The standings of those of these students who are in the class, or have left it. */
export function standingsEverIn(records: Records, classId: string, studentIds: Set<string>) {
  const inClass = live(records, 'enrollment').filter((each) => each.classId === classId);
  const theirs = inClass.filter(({ studentId }) => studentIds.has(studentId));
  return standingsOf(records, theirs);
}

/** The standings of the students who were still in the class when it ended, in name order. */
export function archivedStandings(records: Records, classId: string): Standing[] {
  const stayed = live(records, 'enrollment').filter((it) => it.classId === classId && !it.endedOn);
  return inOrderOfStudents(standingsOf(records, stayed), records.nameOrder);
}

type Membership = Pick<Standing, 'class' | 'enrollment'>;

export function isPast({ class: inClass, enrollment }: Membership): boolean {
  return Boolean(enrollment.endedOn) || Boolean(inClass.archived);
}

function enrollmentsOf(records: Records, studentId: string): Enrollment[] {
  return live(records, 'enrollment').filter((each) => each.studentId === studentId);
}

/**
 * A student's standings, current classes first. A past class with no grade, feedback or level is
 * left out.
 */
export function standingsOfStudent(records: Records, studentId: string): Standing[] {
  const all = standingsOf(records, enrollmentsOf(records, studentId));
  const hasRecord = ({ class: { id }, current, results }: Standing) =>
    current !== null ||
    results.some(({ grade }) => isGraded(grade) || grade.feedback) ||
    rowsOfClass(records, 'progressRecord', id).some((each) => each.studentId === studentId);
  return all
    .filter((each) => !isPast(each) || hasRecord(each))
    .sort(
      (a, b) => Number(isPast(a)) - Number(isPast(b)) || compareText(a.class.name, b.class.name),
    );
}

export function classesEverOf(records: Records, studentId: string): Class[] {
  return enrollmentsOf(records, studentId).flatMap(({ classId }) => records.class[classId] ?? []);
}

/** The open classes that the student has left with a score, a mark or a level. */
export function classesLeftBy(records: Records, studentId: string): Class[] {
  const hasGrades = (classId: string) =>
    assignmentsIn(records, classId).some(({ id }) =>
      isGraded(gradeOf(records.grade, id, studentId)),
    ) || rowsOfClass(records, 'progressRecord', classId).some((it) => it.studentId === studentId);
  return enrollmentsOf(records, studentId)
    .filter(({ classId, endedOn }) => endedOn && hasGrades(classId))
    .flatMap(({ classId }) => records.class[classId] ?? []);
}

/** Such as 'Period 1 (left Oct 3, 2026)' or 'Biology (2025–26)'. */
export function standingLabel({ class: inClass, enrollment: { endedOn } }: Membership): string {
  return endedOn ? `${inClass.name} (left ${formatDay(endedOn)})` : classLabel(inClass);
}
