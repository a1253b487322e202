// One day across the sample school. Mirrors src/admin/attendance/day_list.rs and class_rolls.rs.
import { meetingsOn } from '@/domain/attendance/classMeetings';
import type { Day } from '@/domain/attendance/days';
import { isAwayAt } from '@/domain/attendance/meeting';
import { whyClosed } from '@/domain/attendance/rolls';
import { totalsOf } from '@/domain/attendance/rules';
import { selectClasses, selectEveryStudent } from '@/domain/classes/roster';
import type { Class, Records, Schemas } from '@/domain/records/records';
import { timeAt, today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { attendingStudent, dayAtSchool, hasException, staffDay, staysOn } from './attendance';
import { absenceReports } from './sampleAbsenceReports';
import { schoolAttendance } from './sampleAttendanceSettings';
import { teachersOf } from './sampleStaff';

/** The meetings that were taken, and those that are still due, as the office is told of them. */
export function listedMeetings(
  records: Records,
  inClass: Class,
  date: string,
): Schemas['ClassMeeting'][] {
  if (whyClosed(inClass, date)) return [];
  return meetingsOn(records, inClass, date, schoolAttendance.settings).map(({ roll, isTaken }) => {
    const { meeting, startsAt = null, endsAt = null, wholeDay = false } = roll;
    return { meeting, startsAt, endsAt, wholeDay, isTaken };
  });
}

/** The ids of those who had school on this day, in any class or in this one. */
export function studentsOn(records: Records, date: string, classId?: string): string[] {
  return selectEveryStudent(records)
    .map(({ id }) => id)
    .filter((id) => staysOn(records, id, date).some((it) => !classId || it.classId === classId));
}

function isOut({ date, office, state, meetings }: Day): boolean {
  if (office?.state) return office.state === 'absent';
  if (office) return isAwayAt(office, date === today() ? timeAt(Date.now()) : '23:59');
  return state === 'absent' && meetings.at(-1)?.state === 'absent';
}

function hasGoneMissing({ meetings }: Day): boolean {
  const latest = meetings.at(-1);
  const wasSeen = meetings.some(({ state }) => state !== 'absent');
  return wasSeen && latest?.state === 'absent' && !latest.excused && !latest.byOffice;
}

function isReported(id: string, date: string): boolean {
  return absenceReports.some(
    ({ studentId, report: { firstDay, lastDay, status } }) =>
      studentId === id && firstDay <= date && date <= lastDay && status !== 'declined',
  );
}

function reportingClasses(records: Records, date: string): Schemas['ReportingClass'][] {
  const hasDailyRoll = (id: string) =>
    dayAtSchool(records, id, date)?.meetings.some(({ roll }) => roll.wholeDay);
  const classes = selectClasses(records).flatMap((inClass) => {
    const { id, name, skipsAttendance } = inClass;
    const students = studentsOn(records, date, id);
    const isCovered = schoolAttendance.settings.daily && students.every(hasDailyRoll);
    const teachers = teachersOf(id).map((teacher) => teacher.name);
    return listedMeetings(records, inClass, date)
      .filter(({ isTaken }) => students.length > 0 && (isTaken || !skipsAttendance))
      .map((meeting) => ({
        id,
        name,
        teachers,
        meeting,
        isAwaited: !meeting.isTaken && !isCovered,
      }));
  });
  return classes.sort((a, b) => compareText(a.meeting.startsAt ?? '', b.meeting.startsAt ?? ''));
}

export function dayList(records: Records, date: string): Omit<Schemas['DayList'], 'closed'> {
  const enrolled = studentsOn(records, date);
  const recorded = enrolled.flatMap((id) => {
    const day = dayAtSchool(records, id, date);
    return day ? [{ id, day }] : [];
  });
  const students = recorded
    .filter(({ day }) => hasException(day))
    .map(({ id, day }) => ({
      student: attendingStudent(records, id),
      day: staffDay(records, id, day),
      isOut: isOut(day),
      hasGoneMissing: hasGoneMissing(day),
      isReported: isReported(id, date),
      // The demo sends no mail.
      isFamilyTold: false,
    }));
  const days = recorded.map(({ day }) => day);
  const tally = totalsOf(days, schoolAttendance.settings);
  return {
    date,
    enrolled: enrolled.length,
    tally,
    students,
    classes: reportingClasses(records, date),
  };
}
