// Each student's standing in each class. Every screen takes its figures from here.
import { createSelector } from '@reduxjs/toolkit';
import type Fraction from 'fraction.js';
import { courseGrade, courseOf, isMissing, type Course, type GradedWork } from './course';
import { extendedDue } from './extensions';
import { percentOf } from './grading/percent';
import { rulesOf } from './grading/rules';
import { live } from './live';
import { BLANK_GRADE, type Class, type Enrollment, type Grade, type Records } from './records';
import { shownGrade, type ShownGrade } from './shownGrade';
import { selectStudents, type RosterStudent } from './roster';

export type Trend = 'up' | 'down' | 'stable';

export interface Result extends GradedWork {
  /** False for work that was due before the student joined. */
  isOwed: boolean;
  /** Null for work that is blank, excused or worth no points. */
  percent: Fraction | null;
}

export interface Standing {
  student: RosterStudent;
  class: Class;
  /** One for each of the class's assignments, in their order. */
  results: Result[];
  enrollment: Enrollment;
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

/** Saving one grade changes one standing, so the others are kept from the last time. */
const lastStandings = new WeakMap<RosterStudent, Map<string, Standing>>();

const selectSeats = createSelector(
  [(records: Records) => live(records, 'enrollment')],
  (enrollments) => new Map(enrollments.map((each) => [each.classId + each.studentId, each])),
);

export const selectStandings = createSelector(
  [selectStudents, selectSeats, selectAssignments, (records: Records) => records.grade],
  (students, seats, assignments, grades) =>
    students.flatMap((student) => {
      const known = lastStandings.get(student) ?? new Map<string, Standing>();
      lastStandings.set(student, known);
      return student.classes.flatMap((each) => {
        const enrollment = seats.get(each.id + student.id);
        if (!enrollment) return [];
        const work = assignments
          .filter(({ classId }) => classId === each.id)
          .map((assignment) => ({ assignment, grade: gradeOf(grades, assignment.id, student.id) }));
        const last = known.get(each.id);
        const isSame = last?.enrollment === enrollment && isSameWork(last, work);
        const standing = isSame ? last : standingOf({ student, class: each, enrollment }, work);
        known.set(each.id, standing);
        return standing;
      });
    }),
);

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

function isSameWork({ results }: Standing, work: GradedWork[]): boolean {
  const isSame = ({ assignment, grade }: GradedWork, place: number) =>
    results[place]?.assignment === assignment && results[place].grade === grade;
  return results.length === work.length && work.every(isSame);
}

function standingOf(
  seat: Pick<Standing, 'student' | 'class' | 'enrollment'>,
  work: GradedWork[],
): Standing {
  const rules = rulesOf(seat.class);
  const { startedOn, finals = [] } = seat.enrollment;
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
