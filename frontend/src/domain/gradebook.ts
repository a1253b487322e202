// Each student's standing in each class. Every screen takes its figures from here.
import { createSelector } from '@reduxjs/toolkit';
import type Fraction from 'fraction.js';
import { courseGrade, courseOf, isMissing, type Course, type GradedWork } from './course';
import { extendedDue } from './extensions';
import { percentOf } from './grading/percent';
import { rulesOf } from './grading/rules';
import { live } from './live';
import {
  BLANK_GRADE,
  type Assignment,
  type Class,
  type Enrollment,
  type Grade,
  type Records,
} from './records';
import { shownGrade, type ShownGrade } from './shownGrade';
import { selectStudents, type RosterStudent } from './roster';

export type Trend = 'up' | 'down' | 'stable';

export interface Result extends GradedWork {
  /** False for work that was due before the student joined. */
  isOwed: boolean;
  /** Null for work that is blank, excused or worth no points. */
  percent: Fraction | null;
}

interface Seat {
  student: RosterStudent;
  class: Class;
  enrollment: Enrollment;
}

export interface Standing extends Seat {
  /** One for each of the class's assignments, in their order. */
  results: Result[];
  course: Course;
  current: Fraction | null;
  shown: ShownGrade;
  /** The latest result that counts. */
  last: Result | null;
  trend: Trend;
}

/** By due date, then in order of creation. */
export const selectAssignments = createSelector(
  [(records: Records) => live(records, 'assignment')],
  (assignments) => assignments.toSorted((a, b) => a.dueDate.localeCompare(b.dueDate)),
);

const NO_ASSIGNMENTS: Assignment[] = [];
const selectGrades = (records: Records) => records.grade;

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
  [selectSeats, selectAssignmentsByClass, selectGrades],
  standingsOf,
);

/** Works out only that class's grades. */
export const standingsIn = createSelector(
  [selectSeats, selectAssignmentsByClass, selectGrades, (_: Records, classId: string) => classId],
  (seats, assignments, grades, classId) =>
    standingsOf(
      seats.filter((seat) => seat.class.id === classId),
      assignments,
      grades,
    ),
);

/** An assignment, with the grades given for it. */
interface Column {
  assignment: Assignment;
  given?: Records['grade'][string];
}

/** Saving one grade changes one standing, so the others are kept from the last time. */
const lastSeen = new WeakMap<Enrollment, { standing: Standing; columns: Column[] }>();

function standingsOf(
  seats: Seat[],
  byClass: Map<string, Assignment[]>,
  grades: Records['grade'],
): Standing[] {
  const columnsByClass = new Map<string, Column[]>();
  function columnsOf(classId: string): Column[] {
    const assignments = byClass.get(classId) ?? NO_ASSIGNMENTS;
    return assignments.map((assignment) => ({ assignment, given: grades[assignment.id] }));
  }

  return seats.map((seat) => {
    const columns = columnsByClass.get(seat.class.id) ?? columnsOf(seat.class.id);
    columnsByClass.set(seat.class.id, columns);
    const standing = unchangedStanding(seat, columns) ?? standingOf(seat, columns);
    lastSeen.set(seat.enrollment, { standing, columns });
    return standing;
  });
}

function unchangedStanding(seat: Seat, columns: Column[]): Standing | null {
  const last = lastSeen.get(seat.enrollment);
  if (last?.standing.student !== seat.student || last.standing.class !== seat.class) return null;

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

export function isGraded(grade: Grade): boolean {
  return grade.score !== null || grade.mark !== null;
}

/** A grade as a teacher would write it; empty when it is blank. */
export function describeGrade({ assignment, grade }: GradedWork): string {
  if (grade.mark === 'excused') return 'Excused';
  if (grade.score !== null) return `${grade.score} / ${assignment.totalPoints}`;
  return grade.mark === 'missing' ? 'Missing' : '';
}

function standingOf(seat: Seat, columns: Column[]): Standing {
  const rules = rulesOf(seat.class);
  const { startedOn, finals = [] } = seat.enrollment;
  const work = columns.map((column) => ({
    assignment: column.assignment,
    grade: gradeIn(column, seat),
  }));
  const results = work.map((each) => ({
    ...each,
    extendedTo: extendedDue(seat.class, seat.enrollment, each.assignment.dueDate),
    percent: countedPercent(each, rules.missingPercent),
    isOwed: each.assignment.dueDate >= (startedOn ?? '') || isGraded(each.grade),
  }));
  const counted = results.filter((result) => result.percent !== null);
  const owed = results.filter(({ isOwed }) => isOwed);
  const course = courseOf(seat.class, finals, owed);
  const current = courseGrade(course);
  return {
    ...seat,
    results,
    course,
    current,
    shown: shownGrade(current, rules),
    last: counted.at(-1) ?? null,
    trend: trendBetween(counted.at(-2)?.percent, counted.at(-1)?.percent),
  };
}

function countedPercent(
  { assignment, grade }: GradedWork,
  missingPercent: number,
): Fraction | null {
  if (grade.mark === 'excused' || assignment.totalPoints === 0) return null;
  if (isMissing(grade)) return percentOf(missingPercent, 100);
  return percentOf(grade.score, assignment.totalPoints);
}

function trendBetween(earlier?: Fraction | null, later?: Fraction | null): Trend {
  if (!earlier || !later || later.equals(earlier)) return 'stable';
  return later.gt(earlier) ? 'up' : 'down';
}
