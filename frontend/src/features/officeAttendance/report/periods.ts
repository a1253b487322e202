// The periods that a report can cover.
import type { Schemas } from '@/domain/records/records';
import { addDaysTo } from '@/lib/dates';
import { day } from '@/ui/forms/rules';

export const CUSTOM = 'custom';

export interface NamedPeriod {
  value: string;
  label: string;
  /** The server fills in a missing day: the start of the school year, or today. */
  from?: string;
  to?: string;
}

export const THIS_YEAR: NamedPeriod = { value: '', label: 'This school year' };

/** A term that has not begun has no attendance, and is left out. */
export function namedPeriods(today: string, terms: Schemas['Calendar']['terms']): NamedPeriod[] {
  const startOfMonth = (date: string) => `${date.slice(0, 8)}01`;
  const endOfLastMonth = addDaysTo(startOfMonth(today), -1);
  const begun = terms.filter(({ start }) => start <= today);
  return [
    THIS_YEAR,
    { value: 'month', label: 'This month', from: startOfMonth(today) },
    {
      value: 'last-month',
      label: 'Last month',
      from: startOfMonth(endOfLastMonth),
      to: endOfLastMonth,
    },
    ...begun.map(({ name, start, end }) => ({ value: start, label: name, from: start, to: end })),
  ];
}

/** What is wrong with the days that were typed, by field. */
export function problemsOf(
  from: string,
  to: string,
  today: string,
): { from?: string; to?: string } {
  const asDay = (text: string) => day().safeParse(text).error?.issues[0]?.message;
  return {
    from: asDay(from) ?? (from > today ? 'This is after today' : undefined),
    to: asDay(to) ?? (to < from ? 'This is before the first day' : undefined),
  };
}
