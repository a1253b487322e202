// The stretches of time that a progress report can cover.
import { subMonths } from 'date-fns';
import { addDaysTo, formatDay, parseDay, toDay } from '@/lib/dates';
import { msg, t } from '@/lib/words';

export const REPORT_PERIODS = [
  { value: 'quarter', label: msg('Quarter') },
  { value: 'semester', label: msg('Semester') },
  { value: 'year', label: msg('Year') },
] as const;

export type ReportPeriod = (typeof REPORT_PERIODS)[number]['value'];

const MONTHS: Record<ReportPeriod, number> = { quarter: 3, semester: 6, year: 12 };

/** Both days are inside the range. */
export interface DayRange {
  from: string;
  to: string;
}

/** The 3, 6 or 12 months that end on `endDay`. The quarter to Jun 30 starts on Apr 1. */
export function periodRange(period: ReportPeriod, endDay: string): DayRange {
  const dayAfter = parseDay(addDaysTo(endDay, 1));
  return { from: toDay(subMonths(dayAfter, MONTHS[period])), to: endDay };
}

export function isInRange(day: string, { from, to }: DayRange): boolean {
  return from <= day && day <= to;
}

export function formatRange({ from, to }: DayRange): string {
  return t('{firstDay} to {lastDay}', { firstDay: formatDay(from), lastDay: formatDay(to) });
}
