// The demo's stand-in for the server's ledger: each student's days at school and in her classes.
// Mirrors src/records/attendance/ledger.rs and summary.rs.
import { isWeekend } from 'date-fns';
import { dayFrom, dayInClass, daysInClass, type Day } from '@/domain/attendance/days';
import type { Attended, OfficeEntry } from '@/domain/attendance/meeting';
import { officeMarkIn, rollsOf, wasEnrolledOn, whyClosed } from '@/domain/attendance/rolls';
import { totalsOf } from '@/domain/attendance/rules';
import { live } from '@/domain/records/live';
import type { Enrollment, Records, Schemas } from '@/domain/records/records';
import { PERSONA_NAMES } from '@/domain/sample/personas';
import { addDaysTo, parseDay, today } from '@/lib/dates';
import { compareText } from '@/lib/text';
import { schoolAttendance } from './sampleAttendanceSettings';

export type Period = Schemas['AttendancePeriod'];
type Signature = Omit<Schemas['SignedOfficeEntry'], 'mark'> & { note?: string | null };

/** What the classes' copies of an office's mark leave out, by `signatureKey`. */
export const signatures = new Map<string, Signature>();
export const signatureKey = (studentId: string, date: string) => `${studentId} ${date}`;

/** The sample's days all lie within the last year, so it counts as one school year. */
export function yearSoFar(): Period {
  return { from: addDaysTo(today(), -365), to: today() };
}

/** The period that a route's `from` and `to` ask for. Days after today never count. */
export function periodOf({ from, to }: { from?: string; to?: string }): Period {
  const year = yearSoFar();
  return { from: from ?? year.from, to: to && to < year.to ? to : year.to };
}

/** Her place in each class that she is or was in. */
export function staysOf(records: Records, studentId: string): Enrollment[] {
  return live(records, 'enrollment').filter((it) => it.studentId === studentId);
}

/** Her places in the classes that were open on this day. Empty if she had no school. */
export function staysOn(records: Records, studentId: string, date: string): Enrollment[] {
  return staysOf(records, studentId).filter((stay) => {
    const inClass = records.class[stay.classId];
    return inClass && wasEnrolledOn(stay, date) && !whyClosed(inClass, date);
  });
}

/** The days that the office can mark for her. A weekend counts only if her class took attendance. */
export function schoolDaysOf(records: Records, studentId: string, { from, to }: Period): string[] {
  const days = [];
  for (let date = from; date <= to; date = addDaysTo(date, 1)) {
    const isMet = ({ classId }: Enrollment) =>
      !isWeekend(parseDay(date)) || rollsOf(records, classId).byDate.has(date);
    if (staysOn(records, studentId, date).some(isMet)) days.push(date);
  }
  return days;
}

function officeEntryOn(records: Records, studentId: string, date: string): OfficeEntry | undefined {
  return staysOn(records, studentId, date)
    .map(({ classId }) => officeMarkIn(rollsOf(records, classId), studentId, date))
    .find(Boolean);
}

/** The office's day, put together from a class's copy of it. */
export function officeDayOf(
  records: Records,
  studentId: string,
  date: string,
): Schemas['SignedOfficeEntry'] | null {
  const copy = officeEntryOn(records, studentId, date);
  if (!copy) return null;
  const { state = null, excused = false, code = null, arrivedAt = null, leftAt = null } = copy;
  const sample: Signature = { markedBy: PERSONA_NAMES.office, markedAt: `${date}T12:00:00.000Z` };
  const { note = null, ...signed } = signatures.get(signatureKey(studentId, date)) ?? sample;
  return { ...signed, mark: { state, excused, code, arrivedAt, leftAt, note } };
}

/** One day at school, from all her classes and the office. Null if nothing was recorded. */
export function dayAtSchool(records: Records, studentId: string, date: string): Day | null {
  const { settings } = schoolAttendance;
  const meetings = staysOn(records, studentId, date).flatMap(
    (stay) => dayInClass(records, stay, date, settings)?.meetings ?? [],
  );
  const office = officeEntryOn(records, studentId, date);
  if (meetings.length === 0 && !office) return null;
  return dayFrom({ date, meetings, office }, settings, true);
}

/** In order of date. `totalsOf` adds them up. */
export function daysAtSchool(records: Records, studentId: string, { from, to }: Period): Day[] {
  const dates = staysOf(records, studentId).flatMap(({ classId }) => {
    const { byDate, office } = rollsOf(records, classId);
    const marked = [...office.values()].filter((it) => it.studentId === studentId);
    return [...byDate.keys(), ...marked.map(({ date }) => date)];
  });
  return [...new Set(dates)]
    .filter((date) => from <= date && date <= to)
    .sort()
    .flatMap((date) => dayAtSchool(records, studentId, date) ?? []);
}

/** The office's marks for days to come, the soonest first. */
export function comingDays(records: Records, studentId: string): Day[] {
  return daysAtSchool(records, studentId, { from: addDaysTo(today(), 1), to: '9999-12-31' });
}

/** Her totals in each class that has recorded a day of hers, by name. */
export function classTotals(
  records: Records,
  studentId: string,
  period: Period,
): Schemas['ClassAttendance'][] {
  const { settings } = schoolAttendance;
  return staysOf(records, studentId)
    .map((stay) => ({
      id: stay.classId,
      name: records.class[stay.classId]?.name ?? '',
      totals: totalsOf(daysInClass(records, stay, settings, period), settings),
    }))
    .filter(({ totals }) => totals.recorded > 0)
    .sort((a, b) => compareText(a.name, b.name));
}

/** Whether there is more to say than that she was present. */
export function hasException({ office, meetings }: Day): boolean {
  return Boolean(office) || meetings.some(({ mark }) => Boolean(mark?.state ?? mark?.note));
}

/** The day as staff read it, with the notes. */
export function staffDay(records: Records, studentId: string, day: Day): Schemas['AttendanceDay'] {
  const meetingOf = ({ roll, mark, state, excused, byOffice }: Attended) => ({
    classId: roll.classId,
    className: records.class[roll.classId]?.name ?? '',
    meeting: roll.meeting,
    startsAt: roll.startsAt ?? null,
    state,
    excused,
    byOffice,
    mark: mark ?? null,
  });
  return {
    date: day.date,
    state: day.state,
    excused: day.excused,
    office: officeDayOf(records, studentId, day.date),
    meetings: day.meetings.map(meetingOf),
  };
}

export function studentAttendance(
  records: Records,
  studentId: string,
  period = yearSoFar(),
): Schemas['StudentAttendance'] {
  const days = daysAtSchool(records, studentId, period);
  const coming = period.to === today() ? comingDays(records, studentId) : [];
  const described = (some: Day[]) => some.map((day) => staffDay(records, studentId, day));
  return {
    period,
    totals: totalsOf(days, schoolAttendance.settings),
    classes: classTotals(records, studentId, period),
    days: described(days.filter(hasException)).reverse(),
    coming: described(coming),
  };
}

export function attendingStudent(records: Records, id: string): Schemas['AttendingStudent'] {
  const { name = '', preferredName, sisId, gradeLevel } = records.student[id] ?? {};
  return {
    id,
    name,
    preferredName: preferredName ?? null,
    sisId: sisId ?? null,
    gradeLevel: gradeLevel ?? null,
  };
}
