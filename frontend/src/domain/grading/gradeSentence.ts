// What a grade is, in one sentence. It reads the same working that gives the grade.
import type Fraction from 'fraction.js';
import { inWords } from '@/lib/list';
import { isolated } from '@/lib/numbers';
import { t, tn } from '@/lib/words';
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

type Term = Course['terms'][number];

/** `term` is the index of a term, or null for the whole course. */
export function gradeSentence(year: Course, term: number | null = null): string {
  const course = courseIn(year, term);
  const rules = rulesOf(course);
  if (rules.byStandards && !course.mark) {
    return t('This class is graded by standards, so it has no percentage.');
  }
  const carriedFrom = carriedGradeFrom(year, term);
  if (carriedFrom)
    return t('This grade is carried over from {className}.', { className: carriedFrom });
  const own = course.work.map(counted);
  const working = workOut(policyOf(course), [...own, ...carriedWork(course)]);
  const fromWork = rules.byStandards ? null : working.percent;
  if (course.mark || course.override !== null) {
    return ofTeacher(course, fromWork && formatPercent(fromWork, rules.decimals));
  }
  const [whole] = working.parts;
  if (!working.percent || !whole) return t('Nothing counts yet, so there is no grade.');
  if (rules.termWeights && course.terms.length > 0) return ofTerms(course, working, own);
  const parts = ofPool(course, whole.pool, own);
  return parts.notes
    ? t('This grade is {basis}, with {notes}.', parts)
    : t('This grade is {basis}.', parts);
}

/** `percent` is what the work comes to, if any counts. */
function ofTeacher({ mark }: Course, percent: string | null): string {
  if (!mark) {
    return percent
      ? t('The teacher set this grade; the work itself comes to {percent}.', { percent })
      : t('The teacher set this grade.');
  }
  const grade = t(MARK_NAMES[mark]);
  return percent
    ? t(
        'The teacher gave the mark {grade} in place of a grade; the work itself comes to {percent}.',
        { grade, percent },
      )
    : t('The teacher gave the mark {grade} in place of a grade.', { grade });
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
    return ofOneTerm(first, ofPool(course, first.pool, work));
  }
  const named = inWords(
    terms.map((term) => termInWords(term, formatPercent(term.percent, decimals))),
  );
  const isEven = terms.every(({ weight }) => weight === first?.weight);
  return isEven
    ? t('This grade is the average of {terms}.', { terms: named })
    : t('This grade is a weighted average of {terms}.', { terms: named });
}

function ofOneTerm({ name: term, override, carried }: Term, parts: ReturnType<typeof ofPool>) {
  if (override !== null)
    return t('This is the grade for {term}, which is set by the teacher.', { term });
  if (carried) {
    const { className } = carried;
    return t('This is the grade for {term}, which is carried over from {className}.', {
      term,
      className,
    });
  }
  return parts.notes
    ? t('This is the grade for {term}, which is {basis}, with {notes}.', { term, ...parts })
    : t('This is the grade for {term}, which is {basis}.', { term, ...parts });
}

function termInWords({ name: term, override, carried }: Term, percent: string): string {
  if (override !== null) return t('{term} ({percent}, set by the teacher)', { term, percent });
  if (!carried) return `${term} (${isolated(percent)})`;
  const { className } = carried;
  return t('{term} ({percent}, carried over from {className})', { term, percent, className });
}

/** `own` is this class's work in the pool, which may hold carried work too. */
function ofPool(course: Course, pool: Pool, own: Work[]) {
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
    notes.push(t('work from {classes} included', { classes: inWords([...new Set(sources)]) }));
  }
  return { basis: basisOf(rules, kept, categories), notes: inWords(notes) };
}

function basisOf(rules: GradeRules, kept: readonly Entry[], categories: Pool['categories']) {
  const count = kept.length;
  if (rules.method === 'average') {
    return tn(count, 'the score on {count} assignment', 'the average of {count} assignments');
  }
  const [first] = categories;
  if (!first || categories.length === 1) {
    const total = (side: 'earned' | 'possible') => points(sumOf(kept.map((it) => it[side])));
    const totals = { points: total('earned'), outOf: total('possible') };
    if (!first)
      return tn(
        count,
        '{points} out of {outOf} points on {count} assignment',
        '{points} out of {outOf} points on {count} assignments',
        totals,
      );
    return tn(
      count,
      '{points} out of {outOf} points on {count} assignment in {category}',
      '{points} out of {outOf} points on {count} assignments in {category}',
      { ...totals, category: categoryName(rules, first.name) },
    );
  }
  const heaviest = Math.max(...categories.map(({ weight }) => weight));
  const names = categories
    .filter(({ weight }) => weight === heaviest)
    .map(({ name }) => categoryName(rules, name));
  if (names.length === categories.length) {
    return tn(
      count,
      'a weighted average of {count} assignment in {number} categories that count equally',
      'a weighted average of {count} assignments in {number} categories that count equally',
      { number: categories.length },
    );
  }
  return tn(
    count,
    'a weighted average of {count} assignment in which {categories} work counts most',
    'a weighted average of {count} assignments in which {categories} work counts most',
    { categories: inWords(names) },
  );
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
      tn(
        missing,
        '{count} missing assignment counted as {percent}',
        '{count} missing assignments counted as {percent}',
        { percent: forMissing ? `${forMissing}%` : t('zero') },
      ),
    lowered > 0 &&
      tn(lowered, '{count} score lowered for lateness', '{count} scores lowered for lateness'),
    raised > 0 &&
      tn(raised, '{count} score raised to {percent}', '{count} scores raised to {percent}', {
        percent: `${rules.floorPercent ?? 0}%`,
      }),
    dropped > 0 && tn(dropped, '{count} other score dropped', '{count} other scores dropped'),
  ].filter((note) => note !== false);
}
