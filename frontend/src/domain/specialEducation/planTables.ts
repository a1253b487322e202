// Plans and their progress reports as tables, for export and print.
import type { Cell, Table } from '@/lib/table';
import { capitalize } from '@/lib/text';
import { msg, t } from '@/lib/words';
import type { Evidence } from '../goals/aimLine';
import { rounded, weeklyChange } from '../goals/words';
import type { Row, Schemas } from '../records/records';
import { formatRange, periodRange } from '../skills/reportPeriod';
import { accommodationsOf } from './planEntries';
import type { StudentPlan } from './studentPlans';

const RATINGS: Record<Schemas['GoalProgress'], string> = {
  'Not Started': msg('Not Started'),
  'Limited Progress': msg('Limited Progress'),
  'Satisfactory Progress': msg('Satisfactory Progress'),
  'Substantial Progress': msg('Substantial Progress'),
  Achieved: msg('Achieved'),
};

/** A goal that has observations must not be said to have none. */
export function ratingOf({ progress, evidence }: Schemas['GoalRating']): string {
  if (progress) return t(RATINGS[progress]);
  return t(evidence?.points.length ? 'Not rated' : 'No data recorded');
}

export function plansTable(plans: readonly StudentPlan[]): Table {
  return {
    columns: ['Student', 'Type', 'Start Date', 'Review Date', 'Accommodations', 'Goals', 'Notes'],
    rows: plans.map((plan) => [
      plan.recordName,
      // Export 504 as a number. As text, the CSV writer would wrap it in a formula to keep it text.
      plan.type === '504' ? 504 : plan.type,
      plan.startDate,
      plan.reviewDate,
      accommodationsOf(plan).join('; '),
      plan.goals.join('; '),
      plan.notes ?? null,
    ]),
  };
}

export function describePeriod({
  period,
  date,
}: Pick<Row<'planReport'>, 'period' | 'date'>): string {
  return t('{period}, {days}', {
    period: t(capitalize(period)),
    days: formatRange(periodRange(period, date)),
  });
}

/** What the report shows of a measured goal, by column. */
const FIGURES: Record<string, (evidence: Evidence) => Cell | undefined> = {
  Unit: ({ measure }) => measure.unit,
  Baseline: ({ measure }) => measure.baseline,
  'Start Date': ({ measure }) => measure.startDate,
  Target: ({ measure }) => measure.target,
  'Target Date': ({ measure }) => measure.targetDate,
  Latest: ({ points }) => points.map(({ value }) => rounded(value)).at(-1),
  'Latest Date': ({ points }) => points.at(-1)?.day,
  'Days Observed': ({ points }) => points.length,
  'Change a Week': ({ points }) => weeklyChange(points),
  Observations: ({ points }) =>
    points.map(({ day, value }) => `${day}: ${rounded(value)}`).join('; '),
};

/** One row a goal. A report without goals still has a row, for its comments. */
export function planReportTable(plan: StudentPlan, report: Row<'planReport'>): Table {
  const about = [plan.recordName, `${plan.type} plan`, describePeriod(report), report.date];
  const figuresOf = (evidence?: Evidence | null) =>
    Object.values(FIGURES).map((figure) => (evidence && figure(evidence)) ?? null);
  const rowOf = (rating?: Schemas['GoalRating']) => [
    ...about,
    ...(rating ? [rating.goal, ratingOf(rating)] : [null, null]),
    report.comments ?? null,
    ...figuresOf(rating?.evidence),
  ];
  const columns = ['Student', 'Plan', 'Period', 'Report Date', 'Goal', 'Progress', 'Comments'];
  return {
    columns: [...columns, ...Object.keys(FIGURES)],
    rows: report.goals.length > 0 ? report.goals.map(rowOf) : [rowOf()],
  };
}
