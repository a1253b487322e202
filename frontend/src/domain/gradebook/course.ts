// Builds a course: one student's work in one class, in the form that the arithmetic reads. Mirrors
// book.rs and course.rs in src/records/classes/gradebook.
import type Fraction from 'fraction.js';
import { currentGrade } from '../grading/currentGrade';
import { exact, roundPercent } from '../grading/percent';
import type { Policy, Work } from '../grading/policy';
import { retakenResult } from '../grading/retakes';
import { categoryOf, rulesOf, type GradeRules } from '../grading/rules';
import type { Assignment, Class, Grade, Schemas } from '../records/records';
import { calendarOf, daysLate, termAt } from '../schedule/calendar';

export type Course = Schemas['Course'];
export type CourseWork = Schemas['CourseWork'];
export type Attempt = Schemas['Attempt'];
export type Final = Schemas['Final'];
export type FinalMark = Schemas['FinalMark'];
export type CarriedTerm = Schemas['CarriedTerm'];

export interface GradedWork {
  assignment: Assignment;
  grade: Grade;
  /** The class's due date, moved by the student's extended time. */
  extendedTo?: string | null;
  /**
   * Set when this work is in a carried term, and so does not count. It names the class that gave
   * the term's grade.
   */
  carriedFrom?: string;
}

/** A date that the teacher set for the student wins over extended time. */
export function dueFor({ assignment, grade, extendedTo }: GradedWork): string {
  return grade.dueDate ?? extendedTo ?? assignment.dueDate;
}

/** Whether the student's due date is later than the class's, and has not passed by `day`. */
export function hasMoreTime(work: GradedWork, day: string): boolean {
  const due = dueFor(work);
  return due > work.assignment.dueDate && due >= day;
}

export function courseOf(inClass: Class, finals: readonly Final[], work: CourseWork[]): Course {
  const rules = rulesOf(inClass);
  // An override from before the class went over to standards is kept, and not shown.
  const overrideOf = (termId: string | null) =>
    rules.byStandards ? null : (finalFor(finals, termId)?.percent ?? null);
  const markOf = (termId: string | null) => {
    const mark = finalFor(finals, termId)?.mark;
    return mark && { mark };
  };
  const terms = calendarOf(inClass).terms.map(({ id, name }) => {
    const carried = finalFor(finals, id)?.carried ?? null;
    return { name, override: overrideOf(id), carried, ...markOf(id) };
  });
  const course: Course = { rules, terms, override: overrideOf(null), work };
  // The course is Incomplete while one of its terms is, unless the teacher has decided its grade.
  const isOverridden = finalFor(finals, null)?.percent != null;
  if (!isOverridden && terms.some(({ mark }) => mark === 'incomplete')) course.mark = 'incomplete';
  return { ...course, ...markOf(null) };
}

/** The final for a term, or for the whole course when `termId` is null. */
export function finalFor(finals: readonly Final[], termId: string | null): Final | undefined {
  return finals.find(({ term = null }) => term === termId);
}

/**
 * One result as the arithmetic reads it. A Missing mark is ignored while the student has more time.
 */
export function courseWork(inClass: Class, work: GradedWork, today: string): CourseWork {
  const { assignment, grade } = work;
  const { id, title, type, totalPoints, neverDrop = false } = assignment;
  const { score, feedback, submittedDate } = grade;
  const mark = isMissing(grade) && hasMoreTime(work, today) ? null : grade.mark;
  const first: CourseWork = {
    id,
    title,
    type,
    totalPoints,
    neverDrop,
    score,
    mark,
    feedback,
    submittedDate,
    category: categoryOf(assignment),
    term: termAt(calendarOf(inClass), assignment.dueDate),
    dueDate: dueFor(work),
    classDueDate: assignment.dueDate,
    daysLate: lateness(inClass, work),
  };
  const retakes = scoredRetakes(grade);
  const { rubricMarks } = grade;
  if (!retakes[0]) {
    return score !== null && rubricMarks.length > 0 ? { ...first, rubricMarks } : first;
  }
  const rules = rulesOf(inClass);
  const attempts = [...firstAttempt(first, rubricMarks, rules, retakes[0].date), ...retakes];
  const result = retakenResult(rules.retakes, scoresOf(attempts), totalPoints);
  return { ...first, attempts, score: result && roundPercent(result, 2) };
}

/** By date. */
export function scoredRetakes({ retakes }: Grade): Attempt[] {
  return retakes
    .flatMap(({ date, score, rubricMarks }) => (score === null ? [] : { date, score, rubricMarks }))
    .sort((a, b) => a.date.localeCompare(b.date));
}

/**
 * A typed score's `submittedDate` is the day it was typed. So that grading weeks later does not
 * reorder the evidence, that date counts only for work that was early or is marked late.
 */
export function firstAttemptsDate({ submittedDate, classDueDate, daysLate }: CourseWork): string {
  const isTelling = submittedDate && (daysLate > 0 || submittedDate < classDueDate);
  return isTelling ? submittedDate : classDueDate;
}

/**
 * The attempt before a retake on `retakenOn`, and never dated after it. Missing work counts as one,
 * or a student who skipped it would escape the cap.
 */
function firstAttempt(
  work: CourseWork,
  rubricMarks: Attempt['rubricMarks'],
  { missingPercent }: GradeRules,
  retakenOn: string,
): Attempt[] {
  const own = work.score === null ? work.classDueDate : firstAttemptsDate(work);
  const date = retakenOn < own ? retakenOn : own;
  if (work.score !== null) return [{ date, score: work.score, rubricMarks }];
  if (work.mark !== 'missing') return [];
  const credit = exact(work.totalPoints).mul(exact(missingPercent)).div(100);
  return [{ date, score: credit.valueOf(), rubricMarks: [], missing: true }];
}

const scoresOf = (attempts: readonly Attempt[]) => attempts.map(({ score }) => score);

/** How many school days late the work is. It is 0 unless the teacher has marked it late. */
export function lateness(inClass: Class, work: GradedWork): number {
  const { grade } = work;
  if (!grade.late || !grade.submittedDate) return 0;
  return daysLate(calendarOf(inClass), dueFor(work), grade.submittedDate);
}

/** What a grade and a `CourseWork` have in common. Only a grade has `retakes`. */
export type Outcome = Pick<Grade, 'mark' | 'score'> & Partial<Pick<Grade, 'retakes'>>;

/** Whether any attempt has a score. */
export function isScored({ score, retakes = [] }: Outcome): boolean {
  return score !== null || retakes.some((retake) => retake.score !== null);
}

export function isMissing(outcome: Outcome): boolean {
  return outcome.mark === 'missing' && !isScored(outcome);
}

export function policyOf(course: Course): Policy {
  const { categories, termWeights, ...rules } = rulesOf(course);
  const fits = termWeights?.length === course.terms.length;
  const weighed = termWeights ? course.terms : [];
  return {
    ...rules,
    categories: categories.map((category) => ({ ...category, name: category.id })),
    terms: weighed.map(({ override, carried }, place) => ({
      override: override ?? carried?.percent,
      weight: fits ? (termWeights[place] ?? 0) : 1,
    })),
  };
}

export function counted(work: CourseWork): CourseWork & Work {
  const attemptScores = work.attempts && scoresOf(work.attempts);
  return { ...work, points: work.totalPoints, attemptScores };
}

/** The work that counted in the student's carried terms. */
export function carriedWork({ terms }: Course): Work[] {
  return terms.flatMap(({ carried }, term) =>
    (carried?.work ?? []).map(({ category, totalPoints, earned }) => {
      return { category, term, points: totalPoints, score: earned, neverDrop: true };
    }),
  );
}

/**
 * An unrounded percentage. Null when nothing counts, a mark stands in its place, or the class is
 * graded by standards.
 */
export function courseGrade(course: Course): Fraction | null {
  if (course.rules.byStandards || course.mark) return null;
  if (course.override !== null) return exact(course.override);
  return currentGrade(policyOf(course), [...course.work.map(counted), ...carriedWork(course)]);
}

export function termGrade(course: Course, place: number): Fraction | null {
  return courseGrade(courseIn(course, place));
}

/** One term as a course of its own, in which a carried grade is an override. Null is the whole. */
export function courseIn(course: Course, place: number | null): Course {
  if (place === null) return course;
  const given = course.terms[place];
  const override = given?.override ?? given?.carried?.percent ?? null;
  const work = course.work.filter(({ term }) => term === place);
  return { ...course, terms: [], override, mark: given?.mark, work };
}

/** The grade as it stood after each due date that has a result, without any override or mark. */
export function courseOverTime(course: Course): { day: string; percent: Fraction }[] {
  const graded = course.work.filter(({ score, mark }) => score !== null || mark !== null);
  const terms = course.terms.map((term) => ({ ...term, override: null }));
  return [...new Set(graded.map(({ dueDate }) => dueDate))].flatMap((day) => {
    const work = graded.filter(({ dueDate }) => dueDate <= day);
    const percent = courseGrade({ ...course, terms, override: null, mark: null, work });
    return percent ? { day, percent } : [];
  });
}
