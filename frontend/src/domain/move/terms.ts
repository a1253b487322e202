// What a student's terms bring to her new class: finished grades, overrides and comments.
import { today } from '@/lib/dates';
import { finalFor, type Final } from '../gradebook/course';
import { isFilled } from '../gradebook/finals';
import { shownIn } from '../gradebook/shownGrade';
import { isGraded, type Result, type Standing } from '../gradebook/standing';
import { rulesOf } from '../grading/rules';
import type { Class } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';
import { carriedTerm } from './carriedTerm';

export interface Crossing {
  own: Standing;
  /** The student's standing in the new class, before the move. */
  theirs: Standing;
  /** Whether the student is already in the new class. If so, its values are the newer ones. */
  hasArrived: boolean;
}

export interface TermsCarried {
  finals: Final[];
  /**
   * The old class's indexes of the terms that become carried terms. Their scores are not copied.
   */
  whole: number[];
  /** The old class's indexes of the terms that were already carried to the new class. */
  come: number[];
  /** The names of the terms that have a final, but no matching term in the new class. */
  staying: string[];
  /**
   * The finished terms that are not carried, because the new class has already graded her in them.
   */
  outdone: TermGrade[];
}

export interface TermGrade {
  name: string;
  label: string;
}

export function carryTerms(
  crossing: Crossing,
  isMatched: (result: Result) => boolean,
): TermsCarried {
  const { own, theirs } = crossing;
  const hasPercentages = sharePercentages(crossing);
  const stored = theirs.enrollment.finals ?? [];
  const hasGrade = own.current !== null || own.course.mark != null;
  const changed = [merged(crossing, null, null, hasGrade)];
  const whole: number[] = [];
  const come: number[] = [];
  const staying: string[] = [];
  const outdone: TermGrade[] = [];

  calendarOf(own.class).terms.forEach((term, place) => {
    const target = termLike(term, theirs.class);
    if (!target) {
      if (finalFor(own.enrollment.finals ?? [], term.id)) staying.push(term.name);
      return;
    }
    const results = own.results.filter(({ work }) => work.term === place && isGraded(work));
    const earlier = own.course.terms[place]?.carried;
    const isFinished =
      isLocked(own.class, term) ||
      isLocked(theirs.class, target) ||
      (term.end < today() && !results.every(isMatched));
    const given = earlier ?? (isFinished ? carriedTerm(own, theirs.class, place) : null);
    const finished = hasPercentages ? given : null;
    const carried = keepsOwnTerm(crossing, target) ? null : finished;
    const giver = earlier?.classId ?? own.class.id;
    const hasCome = crossing.hasArrived && finalFor(stored, target.id)?.carried?.classId === giver;
    if (carried) whole.push(place);
    else if (hasCome) come.push(place);
    else if (finished) {
      const { label } = shownIn(own.course, place);
      outdone.push({ name: term.name, label });
    }

    // If she returns to the class that gave the grade, do not carry it. That class's own work
    // counts again.
    const isReturning = carried?.classId === theirs.class.id;
    const final = merged(crossing, term.id, target.id, results.length > 0 || Boolean(carried));
    if (carried && !isReturning) changed.push({ ...final, carried });
    else if (!isLocked(theirs.class, target)) changed.push(final);
  });

  const kept = stored.filter(({ term = null }) => changed.every((each) => each.term !== term));
  return { finals: [...kept, ...changed.filter(isFilled)], whole, come, staying, outdone };
}

/** False if either class is graded by standards alone. No term's grade or override then moves. */
export function sharePercentages({ own, theirs }: Pick<Crossing, 'own' | 'theirs'>): boolean {
  return !rulesOf(own.class).byStandards && !rulesOf(theirs.class).byStandards;
}

export function termLike(term: Term, inClass: Class): Term | undefined {
  const { terms } = calendarOf(inClass);
  const overlapping = terms.filter(({ start, end }) => start <= term.end && term.start <= end);
  return overlapping.find(
    ({ id, name, end }) => id === term.id || name === term.name || end === term.end,
  );
}

function isLocked({ lockedTerms = [] }: Class, term: Term): boolean {
  return lockedTerms.includes(term.id);
}

/** Whether the new class has itself graded her in that term since she came. */
function keepsOwnTerm({ theirs, hasArrived }: Crossing, term: Term): boolean {
  const place = calendarOf(theirs.class).terms.indexOf(term);
  const hasResults = theirs.results.some(
    ({ work, grade }) => work.term === place && isGraded(grade),
  );
  return hasArrived && (hasResults || Boolean(theirs.course.terms[place]?.carried));
}

/**
 * Merges the two classes' finals for a term, or for the whole course, preferring the newer values.
 * An override left in the new class from an earlier stay is dropped if the old class has graded her
 * in that period.
 */
function merged(
  crossing: Crossing,
  from: string | null,
  term: string | null,
  isGradedThere: boolean,
): Final {
  const own = finalFor(crossing.own.enrollment.finals ?? [], from);
  const theirs = finalFor(crossing.theirs.enrollment.finals ?? [], term);
  const [newer, older] = crossing.hasArrived ? [theirs, own] : [own, theirs];
  const hasPercentages = sharePercentages(crossing);
  const isStale = hasPercentages && isGradedThere && !crossing.hasArrived;
  const percent = newer?.percent ?? (isStale ? null : older?.percent);
  // Withdrawn says that she left a class, so it holds in neither once she is in the new one.
  const marks = [newer?.mark, isStale ? null : older?.mark];
  const mark = marks.find((it) => it && it !== 'withdrawn');
  const conduct = newer?.conduct ?? older?.conduct;
  const effort = newer?.effort ?? older?.effort;
  return {
    term,
    ...(mark && { mark }),
    ...(conduct && { conduct }),
    ...(effort && { effort }),
    percent: (hasPercentages ? percent : theirs?.percent) ?? null,
    comment: newer?.comment ?? older?.comment ?? null,
    ...(!isStale && theirs?.carried && { carried: theirs.carried }),
  };
}
