// The students whom a chart, the picker and the groups work with, under names fit for a projector.
import { attendedAt, isAwayAt } from '../attendance/meeting';
import { markIn, officeMarkIn, rollsOf, wasEnrolledOn } from '../attendance/rolls';
import { amongClassmates } from '../classes/classmates';
import { isInClass, selectStudents } from '../classes/roster';
import { idForStudent } from '../records/edits';
import type { Records } from '../records/records';
import { placesOf } from './chart';
import { valuesOfPlace, type PlaceValues } from './steps';

export interface Member extends PlaceValues {
  id: string;
  /** It has a detail such as the school ID only if a classmate has the same name. */
  label: string;
}

/** In the user's name order. It includes a student who starts later, so that she can get a desk. */
export function membersOf(records: Records, classId: string): Member[] {
  const students = selectStudents(records).filter((student) => isInClass(student, classId));
  const places = placesOf(records, classId);
  return amongClassmates(students).map(({ id, label }) => ({
    id,
    label,
    ...valuesOfPlace(places.get(id)),
  }));
}

/** Without those who had not started by this day. */
export function membersOn(records: Records, classId: string, date: string): Member[] {
  return membersOf(records, classId).filter(({ id: studentId }) => {
    const enrollment = records.enrollment[idForStudent('enrollment', { classId, studentId })];
    return !enrollment || wasEnrolledOn(enrollment, date);
  });
}

export interface Moment {
  date: string;
  time: string;
}

/** By the office's mark, or else by the teacher's at the latest meeting that has begun. */
export function isAbsentAt(
  records: Records,
  classId: string,
  studentId: string,
  { date, time }: Moment,
): boolean {
  const rolls = rollsOf(records, classId);
  const office = officeMarkIn(rolls, studentId, date);
  if (office?.state) return office.state === 'absent';
  if (office && isAwayAt(office, time)) return true;

  const taken = rolls.byDate.get(date) ?? [];
  const latest = taken.findLast(({ startsAt }) => (startsAt ?? time) <= time) ?? taken[0];
  const roll = latest ?? { classId, date, meeting: 0 };
  const attended = attendedAt(roll, markIn(rolls, studentId, date, roll.meeting), office);
  // If the office's times made her miss that meeting, she has come in since.
  return attended.state === 'absent' && !attended.byOffice;
}
