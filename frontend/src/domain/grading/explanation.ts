// A grade's arithmetic in groups that a parent can read. It reads the same working that gives the grade.
import type Fraction from 'fraction.js';
import { plural } from '@/lib/text';
import {
  carriedWork,
  counted,
  courseIn,
  isMissing,
  policyOf,
  type Course,
} from '../gradebook/course';
import { shownIn } from '../gradebook/shownGrade';
import { figure, listAttempts, whichCounts } from './attemptWords';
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
  missing: 'Missing work',
  late: 'Late work',
  lifted: 'Raised scores',
  dropped: 'Dropped scores',
  extra: 'Extra credit',
  leftOut: 'Left out',
};

type Change = [kind: keyof typeof CHANGES, line: string];

type Counted = ReturnType<typeof counted>;

/** `term` is the index of a term, or null for the whole course. */
export function explain(year: Course, term: number | null = null): Step[] {
  const course = courseIn(year, term);
  const period = year.terms[term ?? -1]?.name ?? 'final';
  const carriedFrom = carriedGradeFrom(year, term);
  if (carriedFrom) {
    const line = `${period} counts as it was graded in ${carriedFrom}: ${shownIn(year, term).label}.`;
    return [{ title: 'From another class', lines: [line] }];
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
    title,
    lines: changes.filter(([kind]) => kind === wanted).map(([, line]) => line),
  }));
  const steps: Step[] = [
    ...arithmetic(course, working),
    { title: 'Result', lines: result(course, working.percent, period) },
    { title: 'From another class', lines: carriedTerms(course) },
    { title: 'Retakes', lines: retakes(inPlay, rulesOf(course)) },
    ...changeSteps,
    { title: 'Each term’s own grade', lines: termGrades(course) },
  ];
  return steps.filter(({ table, lines }) => table !== undefined || lines.length > 0);
}

function retakes(work: Counted[], rules: GradeRules): string[] {
  return work.flatMap((each) => {
    const verdict = whichCounts(rules.retakes, each);
    return verdict ? `${each.title}: ${listAttempts(each.attempts ?? [])}. ${verdict}` : [];
  });
}

function adjustmentsTo(work: Counted, policy: Policy, isKept: boolean): Change[] {
  const { title, points } = work;
  if (work.mark === 'excused') return [['leftOut', `${title} is excused.`]];
  const unfloored = beforeClassFloor(policy, work);
  const earned = pointsEarned(policy, work);
  if (!unfloored || !earned) return [];
  if (points === 0 && policy.method === 'average') {
    return [['leftOut', `${title} is worth no points, so it has no percentage.`]];
  }

  const changes: Change[] = [];
  const outOf = (value: Fraction) => `${figure(value)} of ${points}`;
  if (points > 0 && isMissing(work))
    changes.push(['missing', `${title} earns ${outOf(unfloored)}.`]);
  const score = scoreOf(policy, work);
  if (score && unfloored.lt(score)) {
    const days = plural(work.daysLate, 'school day');
    changes.push([
      'late',
      `${title} was ${days} late, so ${figure(score)} becomes ${outOf(unfloored)}.`,
    ]);
  }
  if (earned.gt(unfloored)) {
    const rise = `from ${figure(unfloored)} to ${outOf(earned)}`;
    changes.push(['lifted', `${title} is lifted to the class’s floor, ${rise}.`]);
  }
  if (!isKept) {
    changes.push([
      'dropped',
      `${title} (${outOf(earned)}) is dropped, which helps the grade most.`,
    ]);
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
  const home = category ? categoryName(rules, category.name) : 'the class';
  const bonus = `${work.title} is ${figure(earned)} in extra credit`;
  if (category?.weight === 0) return [`${bonus}, but adds nothing, as ${home} has no weight.`];
  if (!(category ?? pool)?.percent) {
    return [`${bonus}, but adds nothing until ${home} has graded work that is worth points.`];
  }
  return [`${work.title} adds ${figure(earned)} as extra credit.`];
}

function carriedTerms({ terms }: Course): string[] {
  return terms.flatMap(({ name, carried }) =>
    carried ? `${name} counts as it was graded in ${carried.className}.` : [],
  );
}

function termGrades(course: Course): string[] {
  if (course.terms.length < 2) return [];
  return course.terms.flatMap(({ name, override, carried }, place) => {
    const { label, percent, mark } = shownIn(course, place);
    if (mark === 'incomplete' && course.mark === mark) return `${name}: ${label}.`;
    if (mark) return `${name}: ${label}, a mark that does not change the year’s grade.`;
    const giver = override === null ? carried?.className : 'the teacher';
    return percent === undefined ? [] : `${name}: ${label}${giver ? `, given by ${giver}` : ''}.`;
  });
}

function ungraded(work: Counted[]): Change[] {
  const { length } = work.filter(({ score, mark }) => score === null && mark === null);
  return length > 0 ? [['leftOut', `${plural(length, 'assignment')} with no grade yet.`]] : [];
}

function arithmetic(course: Course, { parts, percent }: Working): Step[] {
  const rules = rulesOf(course);
  if (!rules.termWeights || course.terms.length === 0) {
    return parts.map(({ pool }) => combining('The work that counts', pool, rules));
  }
  const terms = parts.map((part, place) => ({ ...part, name: '', ...course.terms[place] }));
  const steps = terms.map(({ name, pool, override, carried }): Step => {
    if (override != null)
      return { title: name, lines: [`The teacher set this term to ${override}%.`] };
    return carried ? { title: name, lines: [] } : combining(name, pool, rules);
  });
  const graded = terms.filter((term) => term.percent);
  if (graded.length === 0) return steps;
  const table = weightsTable('Term', graded, percent);
  return [...steps, { title: 'The terms together', table, lines: rescaling(terms) }];
}

function combining(title: string, pool: Pool, rules: GradeRules): Step {
  if (pool.kept.length === 0) return { title, lines: [] };
  const table = poolTable(pool, rules);
  if (rules.method === 'points') return { title, table, lines: [] };
  if (rules.method === 'average') {
    return { title, table, lines: ['Each assignment counts the same, whatever its points.'] };
  }
  const categories = rules.categories.map(({ id, name, weight }) => {
    return { name, weight, percent: pool.categories.find((it) => it.name === id)?.percent ?? null };
  });
  const lines = ['Each category adds its grade times its weight.', ...rescaling(categories)];
  return { title, table, lines };
}

function rescaling(parts: Weighed[]): string[] {
  const weighed = parts.filter(({ weight }) => weight > 0);
  const empty = weighed.filter(({ percent }) => !percent);
  if (empty.length === 0 || empty.length === weighed.length) return [];
  const names = empty.map(({ name }) => name).join(', ');
  return [`Nothing counts yet in ${names}, so the other weights are rescaled.`];
}

/** `period` is a term's name, or 'final'. */
function result(course: Course, workedOut: Fraction | null, period: string): string[] {
  const { label, mark } = shownIn(course, null);
  const own = workedOut ? [`The work comes to ${figure(workedOut)}%.`] : [];
  if (mark === 'incomplete' && course.terms.some((term) => term.mark === mark)) {
    return [...own, `The ${period} grade is Incomplete while a term is.`];
  }
  if (mark) return [...own, `The teacher gave the mark ${label} in place of the ${period} grade.`];
  if (course.override !== null) return [...own, `The teacher set the ${period} grade to ${label}.`];
  if (!workedOut) return ['Nothing counts yet, so there is no grade.'];
  return [`That makes ${figure(workedOut)}%, which is shown as ${label}.`];
}
