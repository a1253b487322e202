// What a grade is, in one sentence. It reads the same working that gives the grade.
import type Fraction from 'fraction.js';
import { inWords } from '@/lib/list';
import { plural } from '@/lib/text';
import {
  carriedWork,
  counted,
  courseIn,
  isMissing,
  policyOf,
  type Course,
} from '../gradebook/course';
import { MARK_NAMES } from '../gradebook/shownGrade';
import { workOut, type Pool, type Working } from './currentGrade';
import type { Entry } from './drops';
import { pointsEarned, scoreOf } from './earned';
import { formatPercent, roundPercent, sumOf } from './percent';
import type { Work } from './policy';
import { categoryName, rulesOf, type GradeRules } from './rules';

/** `term` is the index of a term, or null for the whole course. */
export function gradeSentence(year: Course, term: number | null = null): string {
  const course = courseIn(year, term);
  const rules = rulesOf(course);
  if (rules.byStandards && !course.mark) {
    return 'This class is graded by standards, so it has no percentage.';
  }
  const carriedFrom = carriedGradeFrom(year, term);
  if (carriedFrom) return `This grade is carried over from ${carriedFrom}.`;
  const own = course.work.map(counted);
  const working = workOut(policyOf(course), [...own, ...carriedWork(course)]);
  const fromWork = rules.byStandards ? null : working.percent;
  const itself = fromWork
    ? `; the work itself comes to ${formatPercent(fromWork, rules.decimals)}`
    : '';
  if (course.mark)
    return `The teacher gave the mark ${MARK_NAMES[course.mark]} in place of a grade${itself}.`;
  if (course.override !== null) return `The teacher set this grade${itself}.`;
  const [whole] = working.parts;
  if (!working.percent || !whole) return 'Nothing counts yet, so there is no grade.';
  if (rules.termWeights && course.terms.length > 0) return ofTerms(course, working, own);
  return `This grade is ${ofPool(course, whole.pool, own)}.`;
}

/** The class that gave this term's grade, unless the teacher has put something in its place. */
export function carriedGradeFrom({ terms }: Course, term: number | null): string | undefined {
  const given = terms[term ?? -1];
  return given?.override === null && !given.mark ? given.carried?.className : undefined;
}

function ofTerms(course: Course, { parts }: Working, own: Work[]): string {
  const { decimals } = rulesOf(course);
  const terms = course.terms.flatMap((term, place) => {
    const part = parts[place];
    return part?.percent && part.weight > 0 ? { ...term, ...part, place } : [];
  });
  const [first] = terms;
  if (first && terms.length === 1) {
    const work = own.filter(({ term }) => term === first.place);
    const source = sourceOf(first) ?? ofPool(course, first.pool, work);
    return `This is the grade for ${first.name}, which is ${source}.`;
  }
  const named = terms.map((term) => {
    const notes = [formatPercent(term.percent, decimals), sourceOf(term)];
    return `${term.name} (${notes.filter(Boolean).join(', ')})`;
  });
  const isEven = terms.every(({ weight }) => weight === first?.weight);
  return `This grade is ${isEven ? 'the' : 'a weighted'} average of ${inWords(named)}.`;
}

/** Null for a term whose grade comes from this class's work. */
function sourceOf({ override, carried }: Course['terms'][number]): string | null {
  if (override !== null) return 'set by the teacher';
  return carried ? `carried over from ${carried.className}` : null;
}

/** `own` is this class's work in the pool, which may hold carried work too. */
function ofPool(course: Course, pool: Pool, own: Work[]): string {
  const rules = rulesOf(course);
  // A category with no weight, or with nothing but extra credit, has no part in the grade.
  const categories = pool.categories.filter(({ percent, weight }) => percent && weight > 0);
  const isWeighted = rules.method === 'weighted';
  const kept = isWeighted ? categories.flatMap((category) => category.kept) : pool.kept;
  const inPlay = own.filter(
    (it) => !isWeighted || categories.some(({ name }) => name === it.category),
  );

  const notes = adjustments(rules, inPlay, kept);
  if (kept.some(({ work }) => !own.includes(work))) {
    const sources = course.terms.flatMap(({ carried }) =>
      carried?.work.length ? carried.className : [],
    );
    notes.push(`work from ${inWords([...new Set(sources)])} included`);
  }
  const basis = basisOf(rules, kept, categories);
  return notes.length > 0 ? `${basis}, with ${inWords(notes)}` : basis;
}

function basisOf(rules: GradeRules, kept: readonly Entry[], categories: Pool['categories']) {
  const count = plural(kept.length, 'assignment');
  if (rules.method === 'average') {
    return kept.length === 1 ? 'the score on 1 assignment' : `the average of ${count}`;
  }
  const [first] = categories;
  if (!first || categories.length === 1) {
    const total = (side: 'earned' | 'possible') => points(sumOf(kept.map((it) => it[side])));
    const where = first ? ` in ${categoryName(rules, first.name)}` : '';
    return `${total('earned')} out of ${total('possible')} points on ${count}${where}`;
  }
  const heaviest = Math.max(...categories.map(({ weight }) => weight));
  const names = categories
    .filter(({ weight }) => weight === heaviest)
    .map(({ name }) => categoryName(rules, name));
  const where =
    names.length === categories.length
      ? `in ${categories.length} categories that count equally`
      : `in which ${inWords(names)} work counts most`;
  return `a weighted average of ${count} ${where}`;
}

function points(value: Fraction): string {
  return roundPercent(value, 2).toLocaleString('en-US');
}

/** The class's rules that changed what counts. A dropped score is reported as dropped alone. */
function adjustments(rules: GradeRules, work: Work[], kept: readonly Entry[]): string[] {
  const results = work.flatMap((each) => {
    const earned = pointsEarned(rules, each);
    if (each.points === 0 || !earned) return [];
    const typed = scoreOf(rules, each);
    return {
      isKept: kept.some((entry) => entry.work === each),
      isMissing: isMissing({ mark: each.mark ?? null, score: each.score }),
      isLowered: typed !== null && earned.lt(typed),
      isRaised: typed !== null && earned.gt(typed),
    };
  });
  const counting = results.filter(({ isKept }) => isKept);
  const missing = counting.filter((each) => each.isMissing).length;
  const lowered = counting.filter(({ isLowered }) => isLowered).length;
  const raised = counting.filter(({ isRaised }) => isRaised).length;
  const dropped = results.length - counting.length;
  const forMissing = Math.max(rules.missingPercent, rules.floorPercent ?? 0);
  return [
    missing > 0 &&
      `${plural(missing, 'missing assignment')} counted as ${forMissing ? `${forMissing}%` : 'zero'}`,
    lowered > 0 && `${plural(lowered, 'score')} lowered for lateness`,
    raised > 0 && `${plural(raised, 'score')} raised to ${rules.floorPercent ?? 0}%`,
    dropped > 0 && `${plural(dropped, 'other score')} dropped`,
  ].filter((note) => note !== false);
}
