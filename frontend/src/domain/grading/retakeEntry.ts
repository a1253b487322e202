// What an entry does to a cell's retakes: adds one, or asks which of several attempts it is about.
import { today } from '@/lib/dates';
import { newId } from '@/lib/ids';
import { isScored } from '../gradebook/course';
import type { Grade, GradeValues } from '../records/records';
import type { Mark } from './policy';

export const MAX_RETAKES = 20;

/** What the teacher means an entry to do, in a cell with several attempts. */
export type Choice = 'retake' | 'first' | 'last' | 'all';

/** The choices that she is offered, by their labels. */
export type Choices = Record<string, Choice>;

/** Matches `r18` or `R 90%`. */
const RETAKE = /^r(?:etake)?\s*(?<score>.*)$/i;

/** The score in a text such as `r18`. Undefined for any other text. */
export function retakeText(text: string): string | undefined {
  return RETAKE.exec(text.trim())?.groups?.score;
}

/** The latest retake that has a score. Of several on one day, it is the one added last. */
export function lastRetake({ retakes }: Pick<Grade, 'retakes'>) {
  const scored = retakes.filter(({ score }) => score !== null);
  return scored.sort((a, b) => a.date.localeCompare(b.date)).at(-1);
}

/** Why the grade cannot take another retake, or null if it can. */
export function retakeObstacle(grade: Grade): string | null {
  if (grade.retakes.length >= MAX_RETAKES) return `Work can have at most ${MAX_RETAKES} retakes.`;
  if (grade.mark === 'excused') return 'This work is excused, so a retake would not count.';
  const hasFirst = isScored(grade) || grade.mark === 'missing';
  return hasFirst ? null : 'There is no first attempt yet, so type the score alone.';
}

export function withRetake({ retakes }: Grade, score: number): Partial<GradeValues> {
  return { retakes: [...retakes, { id: newId(), date: today(), score, rubricMarks: [] }] };
}

/** Changes the score of the last retake, or with null removes that retake. */
export function withLastRetake(grade: Grade, score: number | null): Partial<GradeValues> {
  const last = lastRetake(grade);
  if (score === null) return { retakes: grade.retakes.filter((each) => each !== last) };
  return { retakes: grade.retakes.map((each) => (each === last ? { ...each, score } : each)) };
}

export function choicesFor(typed: Mark | 'blank' | 'score', grade: Grade): Choices {
  const last = String(lastRetake(grade)?.score);
  if (typed === 'blank') {
    return { [`Remove the last (${last})`]: 'last', 'Clear every attempt': 'all' };
  }
  if (typed === 'excused') return { 'Excuse, and keep the attempts': 'first' };
  if (typed === 'missing') return { 'Clear every attempt, and mark missing': 'all' };
  const first = grade.score === null ? 'Make it the first' : `Replace the first (${grade.score})`;
  return {
    ...(retakeObstacle(grade) === null && { 'Add as a retake': 'retake' }),
    [`Replace the last (${last})`]: 'last',
    [first]: 'first',
  };
}
