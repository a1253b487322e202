// From a day's meetings to the day's state, and from days to totals.
// Mirrors src/records/attendance/rules.rs.
import type { Schemas } from '../records/records';

export type AttendanceState = Schemas['AttendanceState'];
export type Totals = Schemas['AttendanceTotals'];
export type Thresholds = Pick<
  Schemas['AttendanceSettings'],
  'absentAbovePercent' | 'chronicFromDays'
>;

/** A student is chronically absent when she has missed one day in this many. */
const CHRONIC_ONE_IN = 10;

/** `taken` has the meetings whose attendance was taken, in order. Null when nothing was recorded. */
export function stateOfDay(
  office: AttendanceState | null | undefined,
  taken: readonly { minutes: number; state: AttendanceState }[],
  { absentAbovePercent }: Thresholds,
): AttendanceState | null {
  if (office) return office;
  const [first] = taken;
  if (!first) return null;
  const minutesOf = (meetings: typeof taken) => meetings.reduce((sum, it) => sum + it.minutes, 0);
  const missed = minutesOf(taken.filter(({ state }) => state === 'absent'));
  if (missed * 100 > minutesOf(taken) * absentAbovePercent) return 'absent';
  return first.state === 'present' ? 'present' : 'tardy';
}

/** The recorded days that are not absent, as a percentage rounded half up to one decimal. */
export function rateOf({ recorded, absent }: { recorded: number; absent: number }): number | null {
  if (recorded === 0) return null;
  return Math.floor(((recorded - absent) * 2000 + recorded) / (2 * recorded)) / 10;
}

/** For one student's days. */
export function totalsOf(
  days: readonly { state: AttendanceState | null; excused?: boolean }[],
  { chronicFromDays }: Thresholds,
): Totals {
  const recorded = days.filter(({ state }) => state).length;
  const absences = days.filter(({ state }) => state === 'absent');
  const absent = absences.length;
  return {
    recorded,
    absent,
    excused: absences.filter(({ excused }) => excused).length,
    tardy: days.filter(({ state }) => state === 'tardy').length,
    rate: rateOf({ recorded, absent }),
    chronic: recorded >= chronicFromDays && absent * CHRONIC_ONE_IN >= recorded,
  };
}

export function formatRate(rate: number | null): string {
  return rate === null ? 'N/A' : `${rate.toFixed(1)}%`;
}
