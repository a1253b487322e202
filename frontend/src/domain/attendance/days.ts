// One student's days, from her meetings and the office's marks. Every figure of attendance that the
// browser works out comes from here. Mirrors src/records/attendance/timeline.rs.
import { today } from '@/lib/dates';
import type { Enrollment, Records } from '../records/records';
import { attendedAt, lateArrival, minutesOf, type Attended, type OfficeEntry } from './meeting';
import { isOnRoll, markIn, officeMarkIn, rollsOf, whyClosed } from './rolls';
import { stateOfDay, type AttendanceState, type Thresholds } from './rules';

export interface Day {
  date: string;
  /** Null when all that is known is an early leave. */
  state: AttendanceState | null;
  excused: boolean;
  /** In order of time. */
  meetings: Attended[];
  office: OfficeEntry | undefined;
}

const SEVERITY = { present: 0, tardy: 2, absent: 4 };

/**
 * Where the day's attendance was taken, it alone counts. If two classes took it, a mark wins over
 * being assumed present.
 */
function countedAmong(meetings: Attended[]): Attended[] {
  const rank = ({ state, excused }: Attended) => SEVERITY[state] + Number(excused);
  const daily = meetings.filter(({ roll }) => roll.wholeDay).sort((a, b) => rank(b) - rank(a));
  return daily.length > 0 ? daily.slice(0, 1) : meetings;
}

/**
 * `isOfSchool` is for a day at school, made of all her classes, which a late arrival always makes
 * tardy. Only the demo works those out in the browser.
 */
export function dayFrom(
  { date, meetings: unordered, office }: Pick<Day, 'date' | 'meetings' | 'office'>,
  thresholds: Thresholds,
  isOfSchool = false,
): Day {
  const timeOf = ({ roll }: Attended) => roll.startsAt ?? '24:00';
  const meetings = [...unordered].sort((a, b) => timeOf(a).localeCompare(timeOf(b)));
  const counted = countedAmong(meetings);
  const taken = counted.map(({ roll, state }) => ({ minutes: minutesOf(roll), state }));
  const byMeetings = stateOfDay(office?.state, taken, thresholds);
  const isLate = isOfSchool && office && lateArrival(office) && byMeetings !== 'absent';
  const state = isLate ? 'tardy' : byMeetings;

  function isExcused(): boolean {
    if (office && (office.state ?? isLate)) return office.excused ?? false;
    if (state === 'absent') return counted.every((it) => it.state !== 'absent' || it.excused);
    return state === 'tardy' && Boolean(counted[0]?.excused);
  }
  return { date, state, excused: isExcused(), meetings, office };
}

/** Null unless the class took attendance on that day, was open, and had the student. */
export function dayInClass(
  records: Records,
  enrollment: Enrollment,
  date: string,
  thresholds: Thresholds,
): Day | null {
  const { classId, studentId } = enrollment;
  const [inClass, rolls] = [records.class[classId], rollsOf(records, classId)];
  const taken = rolls.byDate.get(date)?.filter((roll) => isOnRoll(rolls, enrollment, roll));
  if (!taken?.length || !inClass || whyClosed(inClass, date)) return null;
  const office = officeMarkIn(rolls, studentId, date);
  const meetings = taken.map((roll) =>
    attendedAt(roll, markIn(rolls, studentId, date, roll.meeting), office),
  );
  return dayFrom({ date, meetings, office }, thresholds);
}

/** Her recorded days in one class, in order. `totalsOf` adds them up. */
export function daysInClass(
  records: Records,
  enrollment: Enrollment,
  thresholds: Thresholds,
  { from = '', to = today() }: { from?: string; to?: string } = {},
): Day[] {
  const last = to < today() ? to : today();
  const dates = [...rollsOf(records, enrollment.classId).byDate.keys()];
  return dates
    .filter((date) => from <= date && date <= last)
    .flatMap((date) => dayInClass(records, enrollment, date, thresholds) ?? []);
}
