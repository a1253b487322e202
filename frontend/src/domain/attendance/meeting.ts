// One student at one meeting: the teacher's mark, and what the office's makes of it.
// Mirrors src/records/attendance/meeting.rs.
import type { Fields } from '../records/records';
import type { AttendanceState } from './rules';

export type RollCall = Fields<'rollCall'>;
export type Mark = Fields<'attendanceMark'>;
export type OfficeEntry = Omit<Fields<'officeMark'>, 'classId' | 'studentId' | 'date'>;
type Times = Pick<RollCall, 'startsAt' | 'endsAt' | 'wholeDay'>;

/** What a meeting without times weighs against the day's others. */
const USUAL_MINUTES = 45;

export interface Attended {
  roll: RollCall;
  /** The teacher's, which is kept even where the office's stands over it. */
  mark: Mark | undefined;
  state: AttendanceState;
  excused: boolean;
  code: string | null;
  /** Whether `state` comes from the office. */
  byOffice: boolean;
}

export function minutesOf({ startsAt, endsAt }: Times): number {
  const intoDay = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
  return startsAt && endsAt ? intoDay(endsAt) - intoDay(startsAt) : USUAL_MINUTES;
}

/** When she came, if she was not there at the start of the day. */
export function lateArrival({ arrivedAt, leftAt }: OfficeEntry): string | null {
  return arrivedAt && !(leftAt && leftAt < arrivedAt) ? arrivedAt : null;
}

/** Whether the times put her out of school at this time of day. */
export function isAwayAt(office: OfficeEntry, time: string): boolean {
  const isToCome = time < (office.arrivedAt ?? time);
  const hasLeft = Boolean(office.leftAt && office.leftAt <= time);
  const cameBack = Boolean(office.arrivedAt) && !lateArrival(office);
  return cameBack ? hasLeft && isToCome : hasLeft || isToCome;
}

/** Null where the office's mark says nothing of this meeting. */
export function stateByOffice(office: OfficeEntry, roll: Times): AttendanceState | null {
  if (office.state) return office.state;
  const start = roll.wholeDay ? null : roll.startsAt;
  if (!start || !roll.endsAt) {
    // Without an end, nobody can say that she missed all of it.
    const arrived = lateArrival(office);
    return arrived && (!start || start < arrived) ? 'tardy' : null;
  }
  if (!isAwayAt(office, start)) return null;
  const { arrivedAt } = office;
  return arrivedAt && start < arrivedAt && arrivedAt < roll.endsAt ? 'tardy' : 'absent';
}

export function attendedAt(roll: RollCall, mark?: Mark, office?: OfficeEntry): Attended {
  const offices = office ? stateByOffice(office, roll) : null;
  const deciding = offices ? office : mark?.state ? mark : undefined;
  return {
    roll,
    mark,
    state: offices ?? mark?.state ?? 'present',
    excused: deciding?.excused ?? false,
    code: deciding?.code ?? null,
    byOffice: offices !== null,
  };
}
