// One student's attendance in each of a teacher's classes, past ones included.
import { compareText } from '@/lib/text';
import { isPast, standingLabel } from '../gradebook/past';
import type { Class, Enrollment, Records, Row } from '../records/records';
import type { DayRange } from '../skills/reportPeriod';
import { enrollmentsOf } from './absences';
import { daysInClass, type Day } from './days';
import { rollsOf, wasEnrolledOn, whyClosed } from './rolls';
import { totalsOf, type Thresholds, type Totals } from './rules';

export interface ClassDays {
  class: Class;
  enrollment: Enrollment;
  /** Says so if she has left the class, or it is archived. */
  name: string;
  days: Day[];
  totals: Totals;
}

/** The present classes first. One that has recorded none of her days is left out. */
export function daysByClass(
  records: Records,
  studentId: string,
  thresholds: Thresholds,
  range?: DayRange,
): ClassDays[] {
  const all = enrollmentsOf(records, studentId).flatMap((enrollment) => {
    const inClass = records.class[enrollment.classId];
    const days = daysInClass(records, enrollment, thresholds, range);
    if (!inClass || days.length === 0) return [];
    const member = { class: inClass, enrollment };
    return { ...member, name: standingLabel(member), days, totals: totalsOf(days, thresholds) };
  });
  return all.sort((a, b) => Number(isPast(a)) - Number(isPast(b)) || compareText(a.name, b.name));
}

/** The days on which she was not simply present at every meeting, the latest first. */
export function markedDays(classes: ClassDays[]) {
  const isMarked = ({ state, meetings, office }: Day) =>
    state !== 'present' ||
    office !== undefined ||
    meetings.some(
      ({ state: atMeeting, code, mark }) => atMeeting !== 'present' || code || mark?.note,
    );
  return classes
    .flatMap((each) => each.days.filter(isMarked).map((day) => ({ day, inClass: each.class })))
    .sort((a, b) => b.day.date.localeCompare(a.day.date));
}

/** The office's marks for `today` and later, the soonest first. Each class holds a copy of each. */
export function comingOfficeMarks(records: Records, studentId: string, today: string) {
  const byDate = new Map<string, Row<'officeMark'>>();
  for (const enrollment of enrollmentsOf(records, studentId)) {
    const inClass = records.class[enrollment.classId];
    for (const mark of rollsOf(records, enrollment.classId).office.values()) {
      const { date } = mark;
      if (!inClass || mark.studentId !== studentId || date < today) continue;
      if (wasEnrolledOn(enrollment, date) && !whyClosed(inClass, date)) byDate.set(date, mark);
    }
  }
  return [...byDate.values()].sort((a, b) => a.date.localeCompare(b.date));
}
