// One result as every screen, printout and mail gives it. Mirrors `Course::describe` in the server.
import type Fraction from 'fraction.js';
import { plural } from '@/lib/text';
import { counted, type CourseWork } from '../gradebook/course';
import { pointsEarned } from './earned';
import { exact, roundPercent } from './percent';
import type { GradeRules } from './rules';

/** After the class's rules. Null for work that is blank, excused or worth no points. */
export function resultPercent(rules: GradeRules, work: CourseWork): Fraction | null {
  const earned = work.totalPoints > 0 ? pointsEarned(rules, counted(work)) : null;
  return earned?.mul(100).div(exact(work.totalPoints)) ?? null;
}

/** Why a score does not count as it was typed, such as '1 day late' and 'counts as 40'. */
export function adjustmentsOf(rules: GradeRules, work: CourseWork): string[] {
  const earned = pointsEarned(rules, counted(work));
  if (work.score === null || !earned) return [];
  const points = roundPercent(earned, 2);
  const attempts = work.attempts?.length ?? 1;
  return [
    ...(attempts > 1 ? [`${attempts} attempts`] : []),
    ...(work.daysLate > 0 ? [`${plural(work.daysLate, 'day')} late`] : []),
    ...(points === work.score ? [] : [`counts as ${points}`]),
  ];
}

/** As it was typed. Empty when there is no result. */
export function describeScore(work: Pick<CourseWork, 'score' | 'mark' | 'totalPoints'>): string {
  const { score, mark, totalPoints } = work;
  if (mark === 'excused') return 'Excused';
  if (score === null) return mark === 'missing' ? 'Missing' : '';
  return totalPoints === 0 ? `${score} extra credit` : `${score} / ${totalPoints}`;
}

/** Such as '45 / 50, 1 day late, counts as 40'. */
export function describeResult(rules: GradeRules, work: CourseWork): string {
  return [describeScore(work), ...adjustmentsOf(rules, work)].join(', ');
}
