// Figures over many students: a class's average, highest score and pass rate.
import type Fraction from 'fraction.js';
import { passMark } from '../grading/letters';
import { meanOf, percentOf, roundPercent } from '../grading/percent';
import { DEFAULT_RULES, rulesOf } from '../grading/rules';
import { shownGrade } from './shownGrade';
import { isGraded, type Standing } from './standing';

/** Whether there are students, and all are in classes that are graded by standards alone. */
export function areAllByStandards(standings: readonly Standing[]): boolean {
  return standings.length > 0 && !standings.some(hasPercentages);
}

function hasPercentages({ course }: Standing): boolean {
  return !course.rules.byStandards;
}

function passingScores({ course, results }: Standing): number {
  const { decimals, letters } = rulesOf(course);
  const passes = (percent: Fraction) => roundPercent(percent, decimals) >= passMark(letters);
  return results.filter(({ percent }) => percent && passes(percent)).length;
}

/** The mean of the students' current grades. */
export function classAverage(standings: readonly Standing[]): Fraction | null {
  return meanOf(standings.flatMap(({ current }) => current ?? []));
}

export function gradeFigures(standings: readonly Standing[]) {
  const inPercentages = standings.filter(hasPercentages);
  const scores = inPercentages.flatMap(({ results }) =>
    results.flatMap(({ percent }) => percent ?? []),
  );
  // No Pass has no percentage, and counts as failing.
  const graded = standings.filter(({ current, shown }) => current !== null || shown.fails);
  const failing = graded.filter(({ shown }) => shown.fails);
  const passing = inPercentages.reduce((sum, standing) => sum + passingScores(standing), 0);
  return {
    average: classAverage(standings),
    highest: scores.reduce<Fraction | null>((best, each) => (best?.gte(each) ? best : each), null),
    passRate: percentOf(passing, scores.length),
    students: countStudents(standings),
    gradedStudents: countStudents(graded),
    /** Those who pass every one of these classes in which they have a grade. */
    passingStudents: countStudents(graded) - countStudents(failing),
  };
}

export const PLAIN_LETTERS = ['A', 'B', 'C', 'D', 'F'];

/**
 * The standing's letter without + or -. If the class's scale has other letters, such as 4, 3, 2 and
 * 1, the default scale is used instead.
 */
function plainLetter({ current, shown }: Standing): string | undefined {
  if (!current) return undefined;
  if (shown.fails) return 'F';
  const own = shown.letter?.replace(/[+-]+$/, '');
  const isPlain = own !== undefined && own !== 'F' && PLAIN_LETTERS.includes(own);
  if (isPlain) return own;
  // The class passes this grade, so it counts as at least a D.
  return shownGrade(current, DEFAULT_RULES).letter?.replace('F', 'D').charAt(0);
}

/** How many current grades are each of `PLAIN_LETTERS`, as in the server's grade report. */
export function countPlainLetters(standings: readonly Standing[]): number[] {
  const letters = standings.map(plainLetter);
  return PLAIN_LETTERS.map((letter) => letters.filter((each) => each === letter).length);
}

export function countStudents(standings: readonly Standing[]): number {
  return new Set(standings.map(({ student }) => student.id)).size;
}

export function assignmentFigures(standings: readonly Standing[], assignmentId: string) {
  const resultOf = (standing: Standing) =>
    standing.results.find(({ assignment }) => assignment.id === assignmentId) ?? [];
  const results = standings.flatMap(resultOf);
  const inPercentages = standings.filter(hasPercentages).flatMap(resultOf);
  const percents = inPercentages.flatMap(({ percent }) => percent ?? []);
  return {
    students: results.filter(({ isOwed }) => isOwed).length,
    graded: results.filter(({ grade, isOwed }) => isOwed && isGraded(grade)).length,
    percents,
    average: meanOf(percents),
  };
}
