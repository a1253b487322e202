// A class's month: its students by its meetings, with each student's days in this class.
import { getDaysInMonth, isWeekend } from 'date-fns';
import { addDaysTo, parseDay, today } from '@/lib/dates';
import type { Class, Records } from '../records/records';
import { everyMember, meetingsOn, untimedMeeting, type Member } from './classMeetings';
import { labelOf } from './codes';
import { daysInClass } from './days';
import { attendedAt, type Attended, type OfficeEntry, type RollCall } from './meeting';
import { isOnRoll, markIn, officeMarkIn, rollsOf, wasEnrolledOn, whyClosed } from './rolls';
import { totalsOf, type Totals } from './rules';
import type { AttendanceSettings } from './settings';

export const SIGNS = { closed: '×', notEnrolled: '–' };

export interface RegisterColumn {
  key: string;
  roll: RollCall;
  status: 'taken' | 'missed' | 'future' | 'closed';
  closedFor: string | null;
  /** Whether its day has another meeting. */
  sharesDay: boolean;
}

export interface RegisterCell {
  column: RegisterColumn;
  isEnrolled: boolean;
  /** Set where the meeting counts for the student. */
  attended?: Attended;
  office?: OfficeEntry;
  /** A code's letter, a sign, or nothing. The office's letter is in brackets until the roll is taken. */
  text: string;
}

export interface RegisterRow {
  student: Member;
  cells: RegisterCell[];
  month: Totals;
  year: Totals;
}

export interface Register {
  columns: RegisterColumn[];
  rows: RegisterRow[];
}

function columnsOn(records: Records, inClass: Class, date: string, settings: AttendanceSettings) {
  const closedFor = whyClosed(inClass, date);
  const meetings = meetingsOn(records, inClass, date, settings);
  if (closedFor && meetings.length === 0 && !isWeekend(parseDay(date))) {
    meetings.push(untimedMeeting(inClass.id, date, settings));
  }
  function statusOf(isTaken: boolean): RegisterColumn['status'] {
    if (closedFor) return 'closed';
    if (date > today()) return 'future';
    return isTaken ? 'taken' : 'missed';
  }
  return meetings.map(({ roll, isTaken }): RegisterColumn => {
    const key = `${date}_${roll.meeting}`;
    return { key, roll, status: statusOf(isTaken), closedFor, sharesDay: meetings.length > 1 };
  });
}

function cellOf(
  records: Records,
  student: Member,
  column: RegisterColumn,
  settings: AttendanceSettings,
): RegisterCell {
  const { roll, status } = column;
  const rolls = rollsOf(records, roll.classId);
  const isEnrolled = isOnRoll(rolls, student.enrollment, roll);
  if (status === 'closed') return { column, isEnrolled, text: SIGNS.closed };
  if (!isEnrolled) return { column, isEnrolled, text: SIGNS.notEnrolled };

  const office = officeMarkIn(rolls, student.id, roll.date);
  const attended = attendedAt(roll, markIn(rolls, student.id, roll.date, roll.meeting), office);
  const { letter } = labelOf(settings, attended);
  if (status === 'taken') return { column, isEnrolled, attended, office, text: letter };
  return { column, isEnrolled, office, text: attended.byOffice ? `(${letter})` : '' };
}

/** `month` is such as '2026-09'. It lists whoever was in the class on one of the month's days. */
export function registerOf(
  records: Records,
  inClass: Class,
  month: string,
  settings: AttendanceSettings,
): Register {
  const first = `${month}-01`;
  const length = getDaysInMonth(parseDay(first));
  const dates = Array.from({ length }, (_, passed) => addDaysTo(first, passed));
  const columns = dates.flatMap((date) => columnsOn(records, inClass, date, settings));

  const members = everyMember(records, inClass.id).filter(({ enrollment }) =>
    dates.some((date) => wasEnrolledOn(enrollment, date)),
  );
  const rows = members.map((student) => {
    const days = daysInClass(records, student.enrollment, settings);
    const ofMonth = days.filter(({ date }) => date.startsWith(month));
    return {
      student,
      cells: columns.map((column) => cellOf(records, student, column, settings)),
      month: totalsOf(ofMonth, settings),
      year: totalsOf(days, settings),
    };
  });
  return { columns, rows };
}
