// A student's attempts by name, and which of them a pile of retakes is scored on.
import { formatDay } from '@/lib/dates';
import { isScored } from '../gradebook/course';
import type { Grade } from '../records/records';
import type { RubricAttempt } from './scoring';

export interface NamedAttempt extends RubricAttempt {
  /** Both are null for the first attempt. */
  id: string | null;
  date: string | null;
  name: string;
}

/** The first attempt, scored or not, and then the retakes by date. */
export function namedAttempts({ score, rubricMarks, retakes }: Grade): NamedAttempt[] {
  const named = retakes
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .map((retake, place) => ({ ...retake, name: `Retake ${place + 1}` }));
  return [{ id: null, date: null, name: 'First attempt', score, rubricMarks }, ...named];
}

/** Such as 'Retake 2, Oct 12: 18'. */
export function attemptLabel({ name, date, score }: NamedAttempt): string {
  const dated = date ? `${name}, ${formatDay(date, 'MMM d')}` : name;
  return score === null ? dated : `${dated}: ${score}`;
}

export function unfinishedRetake({ retakes }: Grade) {
  return retakes.find(({ score }) => score === null);
}

export function lacksFirstAttempt(grade: Grade): boolean {
  return !isScored(grade) && grade.mark === null;
}

/** The id of the retake to continue, or `newId` to start one. Null means the first attempt. */
export function retakeToScore(grade: Grade, today: string, newId: string): string | null {
  const begun = unfinishedRetake(grade) ?? grade.retakes.findLast(({ date }) => date === today);
  if (begun) return begun.id;
  return lacksFirstAttempt(grade) ? null : newId;
}
