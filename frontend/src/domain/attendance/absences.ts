// Whether a student was absent from a class, for the screens that deal with her work in it.
import { createSelector } from '@reduxjs/toolkit';
import { live } from '../records/live';
import type { Enrollment, Records } from '../records/records';
import { dayFrom, dayInClass, type Day } from './days';
import { officeMarkIn, rollsOf, wasEnrolledOn, whyClosed } from './rolls';
import type { Thresholds } from './rules';

export interface Absence {
  date: string;
  excused: boolean;
}

/** One student's absences from one class, by date and in order. */
export type Absences = ReadonlyMap<string, Absence>;

const TABLES = ['class', 'enrollment', 'rollCall', 'attendanceMark', 'officeMark'] as const;
let latest: Records | undefined;

/**
 * Gives the same records until attendance or a roster changes, so that typing a score works out no
 * absence again. Its other tables may be out of date.
 */
export function selectForAttendance(records: Records): Records {
  const known = latest;
  latest = known && TABLES.every((kind) => known[kind] === records[kind]) ? known : records;
  return latest;
}

function groupBy<Item, Value>(items: Item[], entryOf: (item: Item) => [string, Value]) {
  const groups = new Map<string, Value[]>();
  for (const [key, value] of items.map(entryOf)) {
    const group = groups.get(key) ?? [];
    group.push(value);
    groups.set(key, group);
  }
  return groups;
}

const selectEnrollmentsByStudent = createSelector(
  [(records: Records) => live(records, 'enrollment')],
  (enrollments) => groupBy(enrollments, (each) => [each.studentId, each]),
);

/** By student. Nobody is absent on a day without a mark, so only these need to be looked at. */
const selectMarkedDates = createSelector(
  [(records: Records) => records.attendanceMark, (records: Records) => records.officeMark],
  (marks, officeMarks) => {
    const absent = Object.values(marks).filter(({ state }) => state === 'absent');
    return groupBy([...absent, ...Object.values(officeMarks)], (it) => [it.studentId, it.date]);
  },
);

/** In the teacher's classes, past ones included. */
export function enrollmentsOf(records: Records, studentId: string): Enrollment[] {
  return selectEnrollmentsByStudent(records).get(studentId) ?? [];
}

/**
 * What is known of her day, as this class sees it. If the class took no attendance, the office's
 * mark for the whole day decides, or else the teacher's other classes: an elementary teacher takes
 * it once for all her subjects. Null on a closed day, and when she was not in the class.
 */
export function knownDay(
  records: Records,
  enrollment: Enrollment,
  date: string,
  thresholds: Thresholds,
): Day | null {
  const { classId, studentId } = enrollment;
  const inClass = records.class[classId];
  if (!inClass || !wasEnrolledOn(enrollment, date) || whyClosed(inClass, date)) return null;
  const own = dayInClass(records, enrollment, date, thresholds);
  if (own) return own;
  const meetings = enrollmentsOf(records, studentId).flatMap(
    (other) => dayInClass(records, other, date, thresholds)?.meetings ?? [],
  );
  const office = officeMarkIn(rollsOf(records, classId), studentId, date);
  const day = dayFrom({ date, meetings, office }, thresholds);
  return day.state ? day : null;
}

/** Null unless she was absent from the class on that day, or the office says that she will be. */
export function absenceOn(
  records: Records,
  enrollment: Enrollment,
  date: string,
  thresholds: Thresholds,
): Absence | null {
  const day = knownDay(records, enrollment, date, thresholds);
  return day?.state === 'absent' ? { date, excused: day.excused } : null;
}

export function absencesOf(
  records: Records,
  enrollment: Enrollment,
  thresholds: Thresholds,
): Absences {
  const dates = [...new Set(selectMarkedDates(records).get(enrollment.studentId))].sort();
  const absences = dates.flatMap((date) => absenceOn(records, enrollment, date, thresholds) ?? []);
  return new Map(absences.map((absence) => [absence.date, absence]));
}

/** By student. Those who were never absent are left out. */
export function absencesInClass(records: Records, classId: string, thresholds: Thresholds) {
  const entries = live(records, 'enrollment')
    .filter((each) => each.classId === classId)
    .map((each) => [each.studentId, absencesOf(records, each, thresholds)] as const);
  return new Map(entries.filter(([, absences]) => absences.size > 0));
}
