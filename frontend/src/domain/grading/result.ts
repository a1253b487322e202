// One result as every screen, printout and mail gives it. Mirrors `Course::describe` in the server.
import type Fraction from 'fraction.js';
import { isolated } from '@/lib/numbers';
import { t, tc, tn } from '@/lib/words';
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
    ...(attempts > 1 ? [tn(attempts, '{count} attempt', '{count} attempts')] : []),
    ...(work.daysLate > 0 ? [tn(work.daysLate, '{count} day late', '{count} days late')] : []),
    ...(points === work.score ? [] : [t('counts as {points}', { points })]),
  ];
}

/** As it was typed. Empty when there is no result. */
export function describeScore(work: Pick<CourseWork, 'score' | 'mark' | 'totalPoints'>): string {
  const { score, mark, totalPoints } = work;
  if (mark === 'excused') return tc('work', 'Excused');
  if (score === null) return mark === 'missing' ? t('Missing') : '';
  return totalPoints === 0
    ? t('{score} extra credit', { score })
    : isolated(`${score} / ${totalPoints}`);
}

/** Such as '45 / 50, 1 day late, counts as 40'. */
export function describeResult(rules: GradeRules, work: CourseWork): string {
  return [describeScore(work), ...adjustmentsOf(rules, work)].join(', ');
}
