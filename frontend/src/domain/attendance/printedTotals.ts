// Attendance as tables, for report cards, progress reports and the meeting packet.
import { formatDay } from '@/lib/dates';
import type { Cell, Table } from '@/lib/table';
import { capitalize } from '@/lib/text';
import { standingLabel } from '../gradebook/past';
import type { ClassMember } from '../gradebook/standing';
import type { Records, Schemas } from '../records/records';
import { calendarOf } from '../schedule/calendar';
import { formatRange, isInRange, type DayRange } from '../skills/reportPeriod';
import type { ClassDays } from './acrossClasses';
import { daysInClass, type Day } from './days';
import { sectionsLeftFor, type Stay } from './leftSections';
import { formatRate, totalsOf, type Thresholds, type Totals } from './rules';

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

/**
 * A row for each term and for the whole course, where any of her days are recorded. The sections that
 * she was moved out of follow, and no one class's total is then that of the whole course.
 */
export function totalsByTerm(records: Records, own: ClassMember[], thresholds: Thresholds): Table {
  function rowsOf({ class: inClass, enrollment }: Stay, label: string, total: string): Cell[][] {
    const days = daysInClass(records, enrollment, thresholds);
    const terms = calendarOf(inClass).terms.map(({ name, start, end }) => ({
      name,
      days: days.filter(({ date }) => isInRange(date, { from: start, to: end })),
    }));
    return [...terms, { name: total, days }]
      .filter((period) => period.days.length > 0)
      .map((period) => [label, period.name, ...figuresOf(totalsOf(period.days, thresholds))]);
  }

  const left = new Map<string, Stay>();
  const rows = own.flatMap((member) => {
    const earlier = sectionsLeftFor(records, member);
    for (const stay of earlier) left.set(stay.class.id, stay);
    return rowsOf(member, member.class.name, earlier.length > 0 ? 'All terms' : 'Whole course');
  });
  const leftRows = [...left.values()].flatMap((it) => rowsOf(it, standingLabel(it), 'All terms'));
  return { columns: ['Class', 'Term', ...IN_CLASS], rows: [...rows, ...leftRows] };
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
