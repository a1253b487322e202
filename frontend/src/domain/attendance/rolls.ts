// A teacher's roll calls and marks, arranged for looking up.
import { createSelector } from '@reduxjs/toolkit';
import { dayAt } from '@/lib/dates';
import type { Class, Enrollment, Records, Row } from '../records/records';

export interface ClassRolls {
  /** By date, in order of meeting and once for each. Days on which it was closed are included. */
  byDate: Map<string, Row<'rollCall'>[]>;
  marks: Map<string, Row<'attendanceMark'>>;
  office: Map<string, Row<'officeMark'>>;
}

const emptyRolls = (): ClassRolls => ({ byDate: new Map(), marks: new Map(), office: new Map() });
const NO_ROLLS = emptyRolls();

/** Of two roll calls for one meeting, the server takes the same one. */
function precedence({ date, meeting, wholeDay, startsAt, createdAt }: Row<'rollCall'>): string {
  const place = String(meeting).padStart(2, '0');
  return [date, place, wholeDay ? 0 : 1, startsAt ?? '24:00', createdAt].join();
}

/** It reads the tables and not `live`, so that an archived class that was fetched has them too. */
const selectRolls = createSelector(
  [
    (records: Records) => records.rollCall,
    (records: Records) => records.attendanceMark,
    (records: Records) => records.officeMark,
  ],
  (rollCalls, marks, officeMarks) => {
    const byClass = new Map<string, ClassRolls>();
    function rollsOf({ classId }: { classId: string }): ClassRolls {
      const rolls = byClass.get(classId) ?? emptyRolls();
      byClass.set(classId, rolls);
      return rolls;
    }
    const taken = Object.values(rollCalls).filter(({ deletedAt }) => !deletedAt);
    const ranked = taken.map((roll) => ({ roll, rank: precedence(roll) }));
    for (const { roll } of ranked.sort((a, b) => (a.rank < b.rank ? -1 : 1))) {
      const { byDate } = rollsOf(roll);
      const earlier = byDate.get(roll.date) ?? [];
      if (earlier.at(-1)?.meeting !== roll.meeting) byDate.set(roll.date, [...earlier, roll]);
    }
    for (const mark of Object.values(marks)) {
      rollsOf(mark).marks.set(`${mark.studentId} ${mark.date} ${mark.meeting}`, mark);
    }
    for (const mark of Object.values(officeMarks)) {
      const isTakenBack = !mark.state && !mark.arrivedAt && !mark.leftAt;
      if (!isTakenBack) rollsOf(mark).office.set(`${mark.studentId} ${mark.date}`, mark);
    }
    return byClass;
  },
);

export function rollsOf(records: Records, classId: string): ClassRolls {
  return selectRolls(records).get(classId) ?? NO_ROLLS;
}

export function markIn(rolls: ClassRolls, studentId: string, date: string, meeting: number) {
  return rolls.marks.get(`${studentId} ${date} ${meeting}`);
}

export function officeMarkIn(rolls: ClassRolls, studentId: string, date: string) {
  return rolls.office.get(`${studentId} ${date}`);
}

/** Whether the student was in the class on this day. Mirrors `Stay` on the server. */
export function wasEnrolledOn({ startedOn, endedOn, gaps = [] }: Enrollment, date: string) {
  const isWithin = (startedOn ?? date) <= date && date <= (endedOn ?? date);
  return isWithin && !gaps.some(({ from, to }) => from <= date && date <= to);
}

/** The server adds the moment of joining, so an enrollment that it has not seen lacks one. */
function momentsOn({ moments, startedOn, createdAt }: Enrollment, date: string) {
  if (moments) return moments.filter((it) => it.date === date);
  const joinedThen = startedOn === date && dayAt(createdAt) === date;
  return joinedThen ? [{ date, at: createdAt, joined: true }] : [];
}

/**
 * Whether a roll call has the student. On a day when she joined or left, it has her only if she was
 * in the class when it was taken, or has a mark in it. One without `createdAt` is yet to be taken.
 */
export function isOnRoll(
  rolls: ClassRolls,
  enrollment: Enrollment,
  { date, meeting, createdAt }: { date: string; meeting: number; createdAt?: string },
): boolean {
  if (!wasEnrolledOn(enrollment, date)) return false;
  const moments = momentsOn(enrollment, date);
  const latest = moments.findLast(({ at }) => !createdAt || new Date(at) <= new Date(createdAt));
  const wasIn = latest ? latest.joined : !moments[0]?.joined;
  return wasIn || markIn(rolls, enrollment.studentId, date, meeting) !== undefined;
}

/**
 * Why attendance does not count on this day: a day off, a snow day, or no term. Null for any other
 * day, even at a weekend, since a class that took attendance then did meet.
 */
export function whyClosed(
  { calendar, closures }: Pick<Class, 'calendar' | 'closures'>,
  date: string,
): string | null {
  const covers = ({ start, end }: { start: string; end: string }) => start <= date && date <= end;
  const off = calendar?.daysOff.find(covers);
  if (off) return off.name;
  const closure = closures?.find((it) => it.date === date);
  if (closure) return closure.name ?? 'Closed';
  return calendar?.terms.length && !calendar.terms.some(covers) ? 'Outside the terms' : null;
}
