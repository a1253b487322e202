// A grade's arithmetic in groups that a parent can read. It reads the same working that gives the grade.
import type Fraction from 'fraction.js';
import { commaList } from '@/lib/commaList';
import { msg, t, tn } from '@/lib/words';
import {
  carriedWork,
  counted,
  courseIn,
  isMissing,
  policyOf,
  type Course,
} from '../gradebook/course';
import { shownIn } from '../gradebook/shownGrade';
import { figure, listAttempts, pointsOf, whichCounts } from './attemptWords';
import { workOut, type Pool, type Working } from './currentGrade';
import { beforeClassFloor, pointsEarned, scoreOf } from './earned';
import { carriedGradeFrom } from './gradeSentence';
import { poolTable, weightsTable, type MathTable, type Weighed } from './mathTables';
import type { Policy } from './policy';
import { categoryName, rulesOf, type GradeRules } from './rules';

export interface Step {
  title: string;
  table?: MathTable;
  lines: string[];
}

/** The headings under which the changes to single scores are listed, in order. */
const CHANGES = {
  missing: msg('Missing work'),
  late: msg('Late work'),
  lifted: msg('Raised scores'),
  dropped: msg('Dropped scores'),
  extra: msg('Extra credit'),
  leftOut: msg('Left out'),
};

type Change = [kind: keyof typeof CHANGES, line: string];

type Counted = ReturnType<typeof counted>;

/** `term` is the index of a term, or null for the whole course. */
export function explain(year: Course, term: number | null = null): Step[] {
  const course = courseIn(year, term);
  const termName = year.terms[term ?? -1]?.name;
  const carriedFrom = carriedGradeFrom(year, term);
  if (carriedFrom) {
    const line = t('{term} counts as it was graded in {className}: {grade}.', {
      term: termName ?? '',
      className: carriedFrom,
      grade: shownIn(year, term).label,
    });
    return [{ title: t('From another class'), lines: [line] }];
  }
  const policy = policyOf(course);
  const work = course.work.map(counted);
  const working = workOut(policy, [...work, ...carriedWork(course)]);
  const kept = new Set(working.parts.flatMap(({ pool }) => pool.kept.map((entry) => entry.work)));
  // The work of a term that the teacher set has no part in a grade made of weighted terms.
  const inPlay = work.filter((each) => policy.terms?.[each.term]?.override == null);
  const changes = [
    ...inPlay.flatMap((each) => adjustmentsTo(each, policy, kept.has(each))),
    ...inPlay.flatMap((it) =>
      extraCredit(it, course, working).map((line): Change => ['extra', line]),
    ),
    ...ungraded(work),
  ];
  const changeSteps = Object.entries(CHANGES).map(([wanted, title]) => ({
    title: t(title),
    lines: changes.filter(([kind]) => kind === wanted).map(([, line]) => line),
  }));
  const steps: Step[] = [
    ...arithmetic(course, working),
    { title: t('Result'), lines: result(course, working.percent, termName) },
    { title: t('From another class'), lines: carriedTerms(course) },
    { title: t('Retakes'), lines: retakes(inPlay, rulesOf(course)) },
    ...changeSteps,
    { title: t('Each term’s own grade'), lines: termGrades(course) },
  ];
  return steps.filter(({ table, lines }) => table !== undefined || lines.length > 0);
}

function retakes(work: Counted[], rules: GradeRules): string[] {
  return work.flatMap((each) => {
    const verdict = whichCounts(rules.retakes, each);
    if (!verdict) return [];
    const attempts = listAttempts(each.attempts ?? []);
    return `${t('{title}: {attempts}.', { title: each.title, attempts })} ${verdict}`;
  });
}

function adjustmentsTo(work: Counted, policy: Policy, isKept: boolean): Change[] {
  const { title, points } = work;
  if (work.mark === 'excused') return [['leftOut', t('{title} is excused.', { title })]];
  const unfloored = beforeClassFloor(policy, work);
  const earned = pointsEarned(policy, work);
  if (!unfloored || !earned) return [];
  if (points === 0 && policy.method === 'average') {
    return [['leftOut', t('{title} is worth no points, so it has no percentage.', { title })]];
  }

  const changes: Change[] = [];
  const outOf = (value: Fraction) => pointsOf(figure(value), points);
  if (points > 0 && isMissing(work)) {
    changes.push(['missing', t('{title} earns {outcome}.', { title, outcome: outOf(unfloored) })]);
  }
  const score = scoreOf(policy, work);
  if (score && unfloored.lt(score)) {
    const line = tn(
      work.daysLate,
      '{title} was {count} school day late, so {score} becomes {outcome}.',
      '{title} was {count} school days late, so {score} becomes {outcome}.',
      { title, score: figure(score), outcome: outOf(unfloored) },
    );
    changes.push(['late', line]);
  }
  const values = { title, score: figure(unfloored), outcome: outOf(earned) };
  if (earned.gt(unfloored)) {
    const line = t('{title} is lifted to the class’s floor, from {score} to {outcome}.', values);
    changes.push(['lifted', line]);
  }
  if (!isKept) {
    const line = t('{title} ({outcome}) is dropped, which helps the grade most.', values);
    changes.push(['dropped', line]);
  }
  return changes;
}

/** A bonus adds to the points of its category or class, so it needs other work to add to. */
function extraCredit(work: Counted, course: Course, { parts }: Working): string[] {
  const rules = rulesOf(course);
  const earned = pointsEarned(rules, work);
  if (work.points > 0 || !earned || rules.method === 'average') return [];
  const pool = parts.find(({ pool }) => pool.kept.some((entry) => entry.work === work))?.pool;
  const category = pool?.categories.find(({ name }) => name === work.category);
  const home = category ? categoryName(rules, category.name) : t('the class');
  const values = { title: work.title, points: figure(earned), home };
  if (category?.weight === 0)
    return [
      t('{title} is {points} in extra credit, but adds nothing, as {home} has no weight.', values),
    ];
  if (!(category ?? pool)?.percent) {
    return [
      t(
        '{title} is {points} in extra credit, but adds nothing until {home} has graded work that is worth points.',
        values,
      ),
    ];
  }
  return [t('{title} adds {points} as extra credit.', values)];
}

function carriedTerms({ terms }: Course): string[] {
  return terms.flatMap(({ name, carried }) =>
    carried
      ? t('{term} counts as it was graded in {className}.', {
          term: name,
          className: carried.className,
        })
      : [],
  );
}

function termGrades(course: Course): string[] {
  if (course.terms.length < 2) return [];
  return course.terms.flatMap(({ name, override, carried }, place) => {
    const { label, percent, mark } = shownIn(course, place);
    const values = { term: name, grade: label };
    if (mark === 'incomplete' && course.mark === mark) return t('{term}: {grade}.', values);
    if (mark) return t('{term}: {grade}, a mark that does not change the year’s grade.', values);
    if (percent === undefined) return [];
    if (override !== null) return t('{term}: {grade}, given by the teacher.', values);
    if (!carried) return t('{term}: {grade}.', values);
    return t('{term}: {grade}, given by {className}.', { ...values, className: carried.className });
  });
}

function ungraded(work: Counted[]): Change[] {
  const { length } = work.filter(({ score, mark }) => score === null && mark === null);
  if (length === 0) return [];
  return [
    [
      'leftOut',
      tn(length, '{count} assignment with no grade yet.', '{count} assignments with no grade yet.'),
    ],
  ];
}

function arithmetic(course: Course, { parts, percent }: Working): Step[] {
  const rules = rulesOf(course);
  if (!rules.termWeights || course.terms.length === 0) {
    return parts.map(({ pool }) => combining(t('The work that counts'), pool, rules));
  }
  const terms = parts.map((part, place) => ({ ...part, name: '', ...course.terms[place] }));
  const steps = terms.map(({ name, pool, override, carried }): Step => {
    if (override != null)
      return {
        title: name,
        lines: [t('The teacher set this term to {grade}.', { grade: `${override}%` })],
      };
    return carried ? { title: name, lines: [] } : combining(name, pool, rules);
  });
  const graded = terms.filter((term) => term.percent);
  if (graded.length === 0) return steps;
  const table = weightsTable(t('Term'), graded, percent);
  return [...steps, { title: t('The terms together'), table, lines: rescaling(terms) }];
}

function combining(title: string, pool: Pool, rules: GradeRules): Step {
  if (pool.kept.length === 0) return { title, lines: [] };
  const table = poolTable(pool, rules);
  if (rules.method === 'points') return { title, table, lines: [] };
  if (rules.method === 'average') {
    return { title, table, lines: [t('Each assignment counts the same, whatever its points.')] };
  }
  const categories = rules.categories.map(({ id, weight }) => {
    const name = categoryName(rules, id);
    return { name, weight, percent: pool.categories.find((it) => it.name === id)?.percent ?? null };
  });
  const lines = [t('Each category adds its grade times its weight.'), ...rescaling(categories)];
  return { title, table, lines };
}

function rescaling(parts: Weighed[]): string[] {
  const weighed = parts.filter(({ weight }) => weight > 0);
  const empty = weighed.filter(({ percent }) => !percent);
  if (empty.length === 0 || empty.length === weighed.length) return [];
  const names = commaList(empty.map(({ name }) => name));
  return [t('Nothing counts yet in {names}, so the other weights are rescaled.', { names })];
}

/** Without `term`, which is a term's name, it is the final grade. */
function result(course: Course, workedOut: Fraction | null, term?: string): string[] {
  const { label: grade, mark } = shownIn(course, null);
  const percent = workedOut && figure(workedOut, '%');
  const own = percent ? [t('The work comes to {percent}.', { percent })] : [];
  if (mark === 'incomplete' && course.terms.some((each) => each.mark === mark)) {
    return [...own, t('The final grade is Incomplete while a term is.')];
  }
  if (mark) {
    const line = term
      ? t('The teacher gave the mark {grade} in place of the {term} grade.', { grade, term })
      : t('The teacher gave the mark {grade} in place of the final grade.', { grade });
    return [...own, line];
  }
  if (course.override !== null) {
    const line = term
      ? t('The teacher set the {term} grade to {grade}.', { grade, term })
      : t('The teacher set the final grade to {grade}.', { grade });
    return [...own, line];
  }
  if (!percent) return [t('Nothing counts yet, so there is no grade.')];
  return [t('That makes {percent}, which is shown as {grade}.', { percent, grade })];
}
