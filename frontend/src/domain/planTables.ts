// Plans and their progress reports as tables, for export and print.
import type { Table } from '@/lib/table';
import { capitalize } from '@/lib/text';
import { accommodationsOf } from './planEntries';
import type { Row, Schemas } from './records';
import { formatRange, periodRange } from './reportPeriod';
import type { StudentPlan } from './studentPlans';

/** A goal that has observations must not be said to have none. */
export function ratingOf({ progress, evidence }: Schemas['GoalRating']): string {
  return progress ?? (evidence?.points.length ? 'Not rated' : 'No data recorded');
}

export function plansTable(plans: readonly StudentPlan[]): Table {
  return {
    columns: ['Student', 'Type', 'Start Date', 'Review Date', 'Accommodations', 'Goals', 'Notes'],
    rows: plans.map((plan) => [
      plan.studentName,
      // As text, 504 would be wrapped in a formula to keep it from becoming a number.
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
  return `${capitalize(period)}, ${formatRange(periodRange(period, date))}`;
}

function ratingsTable(report: Row<'planReport'>): Table {
  return {
    columns: ['Goal', 'Progress'],
    rows: report.goals.map((rating) => [rating.goal, ratingOf(rating)]),
  };
}

/** One row a goal. A report without goals still has a row, for its comments. */
export function planReportTable(plan: StudentPlan, report: Row<'planReport'>): Table {
  const ratings = ratingsTable(report);
  const about = [plan.studentName, `${plan.type} plan`, describePeriod(report), report.date];
  const goalRows = ratings.rows.length > 0 ? ratings.rows : [[null, null]];
  return {
    columns: ['Student', 'Plan', 'Period', 'Report Date', ...ratings.columns, 'Comments'],
    rows: goalRows.map((cells) => [...about, ...cells, report.comments ?? null]),
  };
}
