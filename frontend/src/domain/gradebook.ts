// Each student's standing in each class. Every screen takes its figures from here.
import { createSelector } from '@reduxjs/toolkit';
import { today } from '@/lib/dates';
import { live } from './live';
import { BLANK_GRADE, type Assignment, type Enrollment, type Grade, type Records } from './records';
import { selectStudents } from './roster';
import { standingOf, type Seat, type Standing } from './standing';

/** By due date, then in order of creation. */
export const selectAssignments = createSelector(
  [(records: Records) => live(records, 'assignment')],
  (assignments) => assignments.toSorted((a, b) => a.dueDate.localeCompare(b.dueDate)),
);

const NO_ASSIGNMENTS: Assignment[] = [];
const selectGrades = (records: Records) => records.grade;
const selectToday = () => today();

const selectAssignmentsByClass = createSelector([selectAssignments], (assignments) => {
  const classIds = new Set(assignments.map(({ classId }) => classId));
  return new Map(
    [...classIds].map((id) => [id, assignments.filter(({ classId }) => classId === id)]),
  );
});

const selectSeats = createSelector(
  [selectStudents, (records: Records) => live(records, 'enrollment')],
  (students, enrollments): Seat[] => {
    const byIds = new Map(enrollments.map((each) => [each.classId + each.studentId, each]));
    return students.flatMap((student) =>
      student.classes.flatMap((each) => {
        const enrollment = byIds.get(each.id + student.id);
        return enrollment ? { student, class: each, enrollment } : [];
      }),
    );
  },
);

export function assignmentsIn(records: Records, classId: string): Assignment[] {
  return selectAssignmentsByClass(records).get(classId) ?? NO_ASSIGNMENTS;
}

/** By student, and then by class. */
export const selectStandings = createSelector(
  [selectSeats, selectAssignmentsByClass, selectGrades, selectToday],
  standingsOf,
);

/** Works out only that class's grades. */
export const standingsIn = createSelector(
  [
    selectSeats,
    selectAssignmentsByClass,
    selectGrades,
    selectToday,
    (_: Records, classId: string) => classId,
  ],
  (seats, assignments, grades, day, classId) =>
    standingsOf(
      seats.filter((seat) => seat.class.id === classId),
      assignments,
      grades,
      day,
    ),
);

/** An assignment, with the grades given for it. */
interface Column {
  assignment: Assignment;
  given?: Records['grade'][string];
}

/** Saving one grade changes one standing, so the others are kept from the last time. */
const lastSeen = new WeakMap<Enrollment, { standing: Standing; columns: Column[]; day: string }>();

function standingsOf(
  seats: Seat[],
  byClass: Map<string, Assignment[]>,
  grades: Records['grade'],
  day: string,
): Standing[] {
  const columnsByClass = new Map<string, Column[]>();
  function columnsOf(classId: string): Column[] {
    const assignments = byClass.get(classId) ?? NO_ASSIGNMENTS;
    return assignments.map((assignment) => ({ assignment, given: grades[assignment.id] }));
  }

  return seats.map((seat) => {
    const columns = columnsByClass.get(seat.class.id) ?? columnsOf(seat.class.id);
    columnsByClass.set(seat.class.id, columns);
    const standing =
      unchangedStanding(seat, columns, day) ?? standingOf(seat, workOf(seat, columns), day);
    lastSeen.set(seat.enrollment, { standing, columns, day });
    return standing;
  });
}

function workOf(seat: Seat, columns: Column[]) {
  return columns.map((column) => ({ assignment: column.assignment, grade: gradeIn(column, seat) }));
}

function unchangedStanding(seat: Seat, columns: Column[], day: string): Standing | null {
  const last = lastSeen.get(seat.enrollment);
  if (last?.day !== day) return null;
  if (last.standing.student !== seat.student || last.standing.class !== seat.class) return null;

  const isSame = (column: Column, place: number) => {
    const before = last.columns[place];
    if (before?.assignment !== column.assignment) return false;
    return before.given === column.given || gradeIn(before, seat) === gradeIn(column, seat);
  };
  return columns.length === last.columns.length && columns.every(isSame) ? last.standing : null;
}

function gradeIn({ given }: Column, { student }: Seat): Grade {
  return given?.byStudent[student.id] ?? BLANK_GRADE;
}

export function gradeOf(grades: Records['grade'], assignmentId: string, studentId: string): Grade {
  return grades[assignmentId]?.byStudent[studentId] ?? BLANK_GRADE;
}
