// One student's results and grade in one class, worked out from her records.
import type Fraction from 'fraction.js';
import type { RosterStudent } from '../classes/roster';
import { resultPercent } from '../grading/result';
import { rulesOf, type GradeRules } from '../grading/rules';
import { BLANK_GRADE, type Class, type Enrollment } from '../records/records';
import { calendarOf, termAt } from '../schedule/calendar';
import {
  courseGrade,
  courseOf,
  courseWork,
  finalFor,
  isScored,
  type CarriedTerm,
  type Course,
  type CourseWork,
  type GradedWork,
  type Outcome,
} from './course';
import { extendedDue } from './extensions';
import { shownGrade, shownMark, type ShownGrade } from './shownGrade';

export type Trend = 'up' | 'down' | 'stable';

export interface Result extends GradedWork {
  /** As the arithmetic reads it. */
  work: CourseWork;
  /** False in a carried term, and for ungraded work due while the student was not in the class. */
  isOwed: boolean;
  /** After any late penalty and floor. Null for work that does not count or is worth no points. */
  percent: Fraction | null;
}

export interface ClassMember {
  student: RosterStudent;
  class: Class;
  enrollment: Enrollment;
}

export interface Standing extends ClassMember {
  /** One for each of the class's assignments, in their order. */
  results: Result[];
  course: Course;
  current: Fraction | null;
  shown: ShownGrade;
  /** The latest result that counts. */
  last: Result | null;
  trend: Trend;
}

export function isGraded(outcome: Outcome): boolean {
  return outcome.mark !== null || isScored(outcome);
}

/** `known` are the member's results from earlier today. Those that have not changed are reused. */
export function standingOf(
  member: ClassMember,
  graded: readonly GradedWork[],
  today: string,
  known: readonly Result[] = [],
): Standing {
  const rules = rulesOf(member.class);
  const results = graded.map((each, place) => {
    const before = known[place];
    const isSame = before?.assignment === each.assignment && before.grade === each.grade;
    return isSame ? before : resultOf(member, rules, each, today);
  });
  const owed = results.filter(({ isOwed }) => isOwed).map(({ work }) => work);
  const course = courseOf(member.class, member.enrollment.finals ?? [], owed);
  const current = courseGrade(course);
  return {
    ...member,
    results,
    course,
    current,
    shown: course.mark ? shownMark(course.mark) : shownGrade(current, rules),
    ...latestResults(results),
  };
}

export function latestResults(results: Result[]): Pick<Standing, 'last' | 'trend'> {
  const counted = results.filter((result) => result.percent !== null);
  return {
    last: counted.at(-1) ?? null,
    trend: trendBetween(counted.at(-2)?.percent, counted.at(-1)?.percent),
  };
}

/**
 * The standing as the family sees it. A held grade is blanked, except for the student's own due
 * date.
 */
export function asFamilySees(standing: Standing, today: string): Standing {
  const finals = standing.enrollment.finals?.map((final) => ({
    ...final,
    carried: final.carried && releasedPart(final.carried),
  }));
  const released = standing.results.map(({ assignment, grade }) => ({
    assignment,
    grade: assignment.held ? { ...BLANK_GRADE, dueDate: grade.dueDate } : grade,
  }));
  const enrollment = { ...standing.enrollment, finals };
  return standingOf({ ...standing, enrollment }, released, today);
}

/** Whether `asFamilySees` leaves out a result. */
export function hasHeldWork({ results, course }: Standing): boolean {
  return (
    results.some(({ assignment, grade }) => assignment.held && isGraded(grade)) ||
    course.terms.some(({ carried }) => carried?.held)
  );
}

function releasedPart(carried: CarriedTerm): CarriedTerm | null {
  const { held, released, ...rest } = carried;
  if (!held) return carried;
  return released ? { ...rest, ...released, held: false } : null;
}

function resultOf(
  member: ClassMember,
  rules: GradeRules,
  graded: GradedWork,
  today: string,
): Result {
  const { assignment, grade } = graded;
  const { class: inClass, enrollment } = member;
  const { dueDate } = assignment;
  const calendar = calendarOf(inClass);
  const term = calendar.terms[termAt(calendar, dueDate)];
  const carriedFrom = term && finalFor(enrollment.finals ?? [], term.id)?.carried?.className;
  const extendedTo = extendedDue(inClass, enrollment, dueDate);
  const work = courseWork(inClass, { assignment, grade, extendedTo }, today);
  const isOwed = !carriedFrom && (isGraded(grade) || spans(enrollment, dueDate));
  const percent = isOwed ? resultPercent(rules, work) : null;
  return { assignment, grade, extendedTo, carriedFrom, work, isOwed, percent };
}

function spans({ startedOn, endedOn }: Enrollment, day: string): boolean {
  return (startedOn ?? day) <= day && day <= (endedOn ?? day);
}

function trendBetween(earlier?: Fraction | null, later?: Fraction | null): Trend {
  if (!earlier || !later || later.equals(earlier)) return 'stable';
  return later.gt(earlier) ? 'up' : 'down';
}
