// A finished term's grade, in the form in which another class keeps it.
import { today } from '@/lib/dates';
import { counted, policyOf, termGrade, type CarriedTerm } from '../gradebook/course';
import { asFamilySees, isGraded, type Standing } from '../gradebook/standing';
import { workOut } from '../grading/currentGrade';
import { pointsEarned } from '../grading/earned';
import { categoryName, rulesOf } from '../grading/rules';
import type { Class } from '../records/records';

/**
 * A carried percentage is rounded up at this many decimals, so that a repeating decimal does not
 * fall just short of a letter that the exact grade reaches.
 */
export const CARRIED_DECIMALS = 8;

/** Null when the term has no grade. */
export function carriedTerm(own: Standing, to: Class, place: number): CarriedTerm | null {
  const figures = figuresOf(own, to, place);
  if (!figures) return null;
  const held = own.results.some(
    (it) => it.work.term === place && it.assignment.held && isGraded(it.grade),
  );
  const released = held && figuresOf(asFamilySees(own, today()), to, place);
  return {
    classId: own.class.id,
    className: own.class.name,
    ...figures,
    held,
    ...(released && { released }),
  };
}

function figuresOf({ course, class: from }: Standing, to: Class, place: number) {
  const percent = termGrade({ ...course, terms: [] }, place) ?? termGrade(course, place);
  if (!percent) return null;

  const policy = policyOf(course);
  const { parts } = workOut(policy, course.work.map(counted));
  const kept = parts.flatMap(({ pool }) => pool.kept.map(({ work }) => work));
  const work = kept
    .filter(({ term }) => term === place)
    .map((each) => ({
      category: categoryLike(each.category, from, to),
      totalPoints: each.points,
      earned: pointsEarned(policy, each)?.valueOf() ?? 0,
    }));
  return { percent: percent.ceil(CARRIED_DECIMALS).valueOf(), work };
}

export function categoryLike(id: string, from: Class, to: Class): string {
  const name = categoryName(rulesOf(from), id).toLowerCase();
  const { categories } = rulesOf(to);
  const found =
    categories.find((each) => each.name.toLowerCase() === name) ??
    categories.find((each) => each.id === id) ??
    categories[0];
  return found?.id ?? id;
}
