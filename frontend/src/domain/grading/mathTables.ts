// A grade's arithmetic as small tables: a row for each category, or for each term.
import type Fraction from 'fraction.js';
import { isolated } from '@/lib/numbers';
import type { Table } from '@/lib/table';
import { t } from '@/lib/words';
import { pointsOf } from './attemptWords';
import { countedWeight, type Pool } from './currentGrade';
import type { Entry } from './drops';
import { exact, roundPercent, sumOf } from './percent';
import { categoryName, type GradeRules } from './rules';

export interface MathTable extends Table {
  /** The last row, which the others add up to. */
  total?: string[];
}

export interface Weighed {
  name: string;
  weight: number;
  percent: Fraction | null;
}

const NONE = '–';

const figure = (value: Fraction) => roundPercent(value, 2).toLocaleString('en-US');
const percentage = (value: Fraction | null) => (value ? isolated(`${figure(value)}%`) : NONE);

function totalsOf(entries: readonly Entry[]) {
  const earned = sumOf(entries.map((entry) => entry.earned));
  const possible = sumOf(entries.map((entry) => entry.possible));
  const percent = possible.gt(0) ? earned.mul(100).div(possible) : null;
  return { points: pointsOf(figure(earned), figure(possible)), percent };
}

export function poolTable(pool: Pool, rules: GradeRules): MathTable {
  if (rules.method === 'weighted') {
    const parts = pool.categories.map((it) => ({ ...it, name: categoryName(rules, it.name) }));
    const table = weightsTable(t('Category'), parts, pool.percent);
    const rows = table.rows.map(([name, ...rest], place) => {
      const { points } = totalsOf(parts[place]?.kept ?? []);
      return [`${name}\n${t('{outcome} points', { outcome: points })}`, ...rest];
    });
    return { ...table, rows };
  }
  const isMean = rules.method === 'average';
  const rowOf = (name: string, entries: readonly Entry[]) => {
    const { points, percent } = totalsOf(entries);
    return [name, isMean ? String(entries.length) : points, percentage(percent)];
  };
  const rows = [...new Set(pool.kept.map(({ work }) => work.category))].map((id) =>
    rowOf(
      categoryName(rules, id),
      pool.kept.filter(({ work }) => work.category === id),
    ),
  );
  return {
    columns: isMean
      ? [t('Category'), t('Assignments'), t('Average')]
      : [t('Category'), t('Points'), t('Grade')],
    rows,
    total: rows.length > 1 ? rowOf(t('All work'), pool.kept) : undefined,
  };
}

/** The weights are those that apply now: scaled up to 100% over the parts that have a grade. */
export function weightsTable(
  heading: string,
  parts: Weighed[],
  result: Fraction | null,
): MathTable {
  const total = countedWeight(parts);
  const rows = parts.map(({ name, weight, percent }) => {
    if (!percent || weight === 0) return [name, percentage(percent), isolated('0%'), NONE];
    const share = exact(weight).div(total);
    return [name, percentage(percent), percentage(share.mul(100)), figure(percent.mul(share))];
  });
  return {
    columns: [heading, t('Grade'), t('Weight'), t('Adds')],
    rows,
    total:
      result && rows.length > 1 ? [t('Together'), '', isolated('100%'), figure(result)] : undefined,
  };
}
