// What a student's report card will show of the terms in which a move leaves her scores behind.
import { standingIn } from '../gradebook/past';
import { isGraded, type Standing } from '../gradebook/standing';
import type { Records } from '../records/records';
import { classStay, getsTermFrom } from '../reportCards/reportedTerms';
import { calendarOf } from '../schedule/calendar';
import type { MovedScore } from './sectionMove';

export interface TermLeft {
  name: string;
  /** Its index in the old class. */
  place: number;
  /** Whether the card has the old class's grade. */
  isOnCard: boolean;
  /** The day on which she left, unless she finished the term. */
  until: string | null;
}

/** `moved` are the records after the move, and `own` is her standing in the old class. */
export function termsLeft(moved: Records, own: Standing, scores: MovedScore[]): TermLeft[] {
  const left = standingIn(moved, own.class.id, own.student.id);
  const behind = scores.filter(({ result, target }) => !target && isGraded(result.grade));
  return calendarOf(own.class).terms.flatMap(({ name }, place) => {
    if (!left || !behind.some(({ result }) => result.work.term === place)) return [];
    const { endedOn, terms } = classStay(left, [place]);
    const until = terms[0]?.isFinished ? null : endedOn;
    return { name, place, isOnCard: getsTermFrom(moved, left, place), until };
  });
}
