// A GPA in words: its figures, and each course's part in them.
import { plural } from '@/lib/text';
import { MARK_NAMES } from '../gradebook/shownGrade';
import { exact } from '../grading/percent';
import type { Gpa, GpaCourse } from './gpa';

export function formatGpa(average: number | null): string {
  return average === null ? 'None' : average.toFixed(2);
}

export function isWeighted({ weighted, unweighted }: Gpa): boolean {
  return weighted !== unweighted;
}

export function courseGradeName({ letter, mark }: GpaCourse): string {
  return mark ? MARK_NAMES[mark] : (letter ?? 'No grade');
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
  return `${credits} × ${factor} = ${exact(credits).mul(each).valueOf()}`;
}

/** For a course without points. */
export function whyLeftOut({ letter, mark, passes, credits }: GpaCourse): string {
  const earns = passes ? `It earns ${plural(credits, 'credit')}.` : 'It earns no credit.';
  if (mark) return `${MARK_NAMES[mark]} has no grade points. ${earns}`;
  if (letter) return `Its grade, ${letter}, was recorded without grade points. ${earns}`;
  return `It has no grade. ${earns}`;
}

/** Such as '5 points ÷ 1.5 credits = 3.33'. */
export function divisionInWords(points: number, credits: number, average: number | null): string {
  const sum = points === 1 ? '1 point' : `${points} points`;
  return `${sum} ÷ ${plural(credits, 'credit')} = ${formatGpa(average)}`;
}
