// A GPA in words: its figures, and each course's part in them.
import { isolated } from '@/lib/numbers';
import { t, tn, translator } from '@/lib/words';
import { MARK_NAMES } from '../gradebook/shownGrade';
import { exact } from '../grading/percent';
import type { Gpa, GpaCourse } from './gpa';

export function formatGpa(average: number | null): string {
  return average === null ? t('None') : average.toFixed(2);
}

export function isWeighted({ weighted, unweighted }: Gpa): boolean {
  return weighted !== unweighted;
}

export function courseGradeName({ letter, mark }: GpaCourse): string {
  return mark ? t(MARK_NAMES[mark]) : isolated(letter ?? t('No grade'));
}

/** What the weighted GPA adds to the course's points. A failing grade gets nothing. */
export function addedWeight({ passes, points, weight }: GpaCourse): number {
  return passes && points !== null ? weight : 0;
}

/** What a transcript says after a course's title. */
export function courseNote(course: GpaCourse): string | null {
  if (course.points === null) return 'not in GPA';
  return addedWeight(course) > 0 ? `weighted +${course.weight}` : null;
}

/** Such as '0.5 × 3.7 = 1.85', or with a weight '0.5 × (3.7 + 1) = 2.35'. */
export function productInWords({ credits, points }: GpaCourse, weight = 0): string {
  const each = exact(points ?? 0).add(exact(weight));
  const factor = weight > 0 ? `(${points ?? 0} + ${weight})` : String(points ?? 0);
  return isolated(`${credits} × ${factor} = ${exact(credits).mul(each).valueOf()}`);
}

/** Such as '1.5 credits'. It gives its own `count`, which `tn` would round to two decimals. */
export function countCredits(credits: number): string {
  return tn(credits, '{count} credit', '{count} credits', {
    count: credits.toLocaleString('en-US'),
  });
}

/** For a course without points. */
export function whyLeftOut({ letter, mark, passes, credits }: GpaCourse): string {
  const earns = passes
    ? t('It earns {credits}.', { credits: countCredits(credits) })
    : t('It earns no credit.');
  if (mark) return `${t('{grade} has no grade points.', { grade: t(MARK_NAMES[mark]) })} ${earns}`;
  if (letter)
    return `${t('Its grade, {letter}, was recorded without grade points.', { letter })} ${earns}`;
  return `${t('It has no grade.')} ${earns}`;
}

/** Such as '5 points ÷ 1.5 credits = 3.33'. It runs left to right in every language. */
export function divisionInWords(points: number, credits: number, average: number | null): string {
  const result = formatGpa(average);
  // Arabic words inside the sum would lead a reader to divide the other way around.
  if (translator?.direction === 'rtl') return isolated(`${points} ÷ ${credits} = ${result}`);
  const sum = tn(points, '{count} point', '{count} points', { count: points });
  return `${sum} ÷ ${countCredits(credits)} = ${result}`;
}
