// A class's meetings on one day, and who is on its roll. Mirrors src/admin/attendance/class_rolls.rs.
import { timeAt, today } from '@/lib/dates';
import { amongClassmates } from '../classes/classmates';
import { selectEveryStudent, type RosterStudent } from '../classes/roster';
import { idForStudent, removal, type Undoable } from '../records/edits';
import { live } from '../records/live';
import type { Class, Enrollment, Records } from '../records/records';
import { formatTime } from '../schedule/agenda';
import { agreedClass } from '../schedule/agreed';
import { addMinutes } from '../schedule/bells';
import { scheduleOf } from '../schedule/Schedule';
import { minutesOf, type RollCall } from './meeting';
import { rollsOf } from './rolls';
import type { AttendanceSettings } from './settings';

export interface ClassMeeting {
  /** The roll call that was saved, or else the one that taking it now would save. */
  roll: RollCall;
  isTaken: boolean;
}

export interface Member extends RosterStudent {
  enrollment: Enrollment;
}

type Mode = Pick<AttendanceSettings, 'daily'>;

/** A meeting that no timetable lists. Taken on its own day, it starts now. */
export function untimedMeeting(classId: string, date: string, { daily }: Mode): ClassMeeting {
  const startsAt = date === today() ? timeAt(Date.now()) : null;
  const roll = { classId, date, meeting: 0, wholeDay: daily, startsAt, endsAt: null };
  return { roll, isTaken: false };
}

function dueMeetings(inClass: Class, date: string, mode: Mode): ClassMeeting[] {
  const schedule = scheduleOf(inClass);
  if (!schedule.isInYear(date) || !schedule.meets(date)) return [];
  const untimed = untimedMeeting(inClass.id, date, mode);
  if (!inClass.timetable) return [untimed];
  const timed = schedule.meetingsOn(date).map(({ start, end }, meeting) => ({
    roll: { ...untimed.roll, meeting, startsAt: start, endsAt: end },
    isTaken: false,
  }));
  return mode.daily ? timed.slice(0, 1) : timed;
}

/** Those that were taken, and those that are still due, in order. */
export function meetingsOn(records: Records, inClass: Class, date: string, mode: Mode) {
  const taken = rollsOf(records, inClass.id).byDate.get(date) ?? [];
  const due = dueMeetings(agreedClass(records, inClass), date, mode).filter(
    ({ roll }) =>
      !taken.some(({ meeting, wholeDay }) => wholeDay === true || meeting === roll.meeting),
  );
  const meetings: ClassMeeting[] = [...taken.map((roll) => ({ roll, isTaken: true })), ...due];
  return meetings.sort((a, b) => a.roll.meeting - b.roll.meeting);
}

export function isTakenAlready(records: Records, { classId, date, meeting }: RollCall): boolean {
  const taken = rollsOf(records, classId).byDate.get(date) ?? [];
  return taken.some((roll) => roll.meeting === meeting);
}

/** The time now, if the meeting is under way. A student who is marked tardy has just come. */
export function timeDuring(roll: RollCall): string | null {
  const now = timeAt(Date.now());
  if (roll.date !== today() || !roll.startsAt) return null;
  return roll.startsAt <= now && now <= addMinutes(roll.startsAt, minutesOf(roll)) ? now : null;
}

/** Tells apart the meetings of one day. */
export function meetingName({ startsAt, endsAt, meeting }: RollCall): string {
  return startsAt && endsAt ? formatTime(startsAt) : `Meeting ${meeting + 1}`;
}

/** Everyone who has ever been in the class. `wasEnrolledOn` says on which days. */
export function everyMember(records: Records, classId: string): Member[] {
  const members = selectEveryStudent(records).flatMap((student) => {
    const id = idForStudent('enrollment', { classId, studentId: student.id });
    const enrollment = records.enrollment[id];
    return enrollment ? { ...student, enrollment } : [];
  });
  return amongClassmates(members);
}

/** Deletes every roll call of the meeting, since two people may each have taken it. */
export function clearing(records: Records, { classId, date, meeting }: RollCall): Undoable {
  const rolls = live(records, 'rollCall').filter(
    (it) => it.classId === classId && it.date === date && it.meeting === meeting,
  );
  return removal('rollCall', ...rolls.map(({ id }) => id));
}
