// Attendance as tables, for progress reports and the meeting packet.
import { formatDay } from '@/lib/dates';
import type { Cell, Table } from '@/lib/table';
import { capitalize } from '@/lib/text';
import type { Schemas } from '../records/records';
import { formatRange, isInRange, type DayRange } from '../skills/reportPeriod';
import type { ClassDays } from './acrossClasses';
import type { Day } from './days';
import { formatRate, type Totals } from './rules';

const FIGURES = ['Absent', 'Of those, excused', 'Tardy', 'Attendance rate'];
const IN_CLASS = ['Days in this class', ...FIGURES];

function figuresOf(totals: Totals): Cell[] {
  return [totals.recorded, totals.absent, totals.excused, totals.tardy, formatRate(totals.rate)];
}

/** Such as '42 days in this class: 3 absent (2 excused), 1 tardy'. */
export function describeDaysInClass({ recorded, absent, excused, tardy }: Totals): string {
  const days = recorded === 1 ? '1 day' : `${recorded} days`;
  const ofThem = excused > 0 ? ` (${excused} excused)` : '';
  return `${days} in this class: ${absent} absent${ofThem}, ${tardy} tardy`;
}

export function totalsByClass(classes: ClassDays[]): Table {
  const rows = classes.map(({ name, totals }) => [name, ...figuresOf(totals)]);
  return { columns: ['Class', ...IN_CLASS], rows };
}

type DatedState = Pick<Day, 'date' | 'state' | 'excused'>;

/** Dates only. The staff's notes stay off a page that may leave the school. */
function datesTable(heading: string, groups: { name: string; days: DatedState[] }[]): Table[] {
  const rows = groups.flatMap(({ name, days }) => {
    const kinds = (['absent', 'tardy'] as const).flatMap((state) => [
      { label: `${capitalize(state)}, not excused`, state, excused: false },
      { label: `${capitalize(state)}, excused`, state, excused: true },
    ]);
    return kinds.flatMap(({ label, state, excused }) => {
      const dates = days
        .filter((day) => day.state === state && day.excused === excused)
        .map(({ date }) => date)
        .sort();
      const listed = dates.map((date) => formatDay(date, 'M/d/yy')).join(', ');
      return dates.length > 0 ? [[name, label, listed]] : [];
    });
  });
  return rows.length > 0 ? [{ columns: [heading, 'Mark', 'Dates'], rows }] : [];
}

/** For a teacher's own packet. Empty when nothing is recorded. */
export function classTables(classes: ClassDays[]): Table[] {
  return classes.length > 0 ? [totalsByClass(classes), ...datesTable('Class', classes)] : [];
}

/**
 * For a packet from the school's whole record. The server's totals are for whole school years, so
 * each row names its own dates, and only the list of days keeps to `range`.
 */
export function schoolTables(
  record: Pick<Schemas['StudentRecord'], 'attendance' | 'earlierAttendance'>,
  range: DayRange,
): Table[] {
  const { attendance: year, earlierAttendance: earlier } = record;
  const periods = [
    { ...earlier, name: `Before ${formatDay(year.period.from)}` },
    { ...year, name: `This school year, ${formatRange(year.period)}` },
  ].filter(
    ({ period, totals }) =>
      totals.recorded > 0 && period.from <= range.to && range.from <= period.to,
  );
  if (periods.length === 0) return [];
  const rows = periods.map(({ name, totals }) => [name, ...figuresOf(totals)]);
  const days = periods.flatMap((each) => each.days).filter(({ date }) => isInRange(date, range));
  return [
    { columns: ['Period', 'Days at school', ...FIGURES], rows },
    ...datesTable('Period', [{ name: formatRange(range), days }]),
  ];
}
