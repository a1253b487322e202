// Writes the office's marks in the demo, as copies in each of the student's classes.
// Mirrors src/admin/attendance/office_marks.rs.
import { RequestError } from '@/api/http';
import { setForStudent } from '@/domain/records/edits';
import type { Schemas } from '@/domain/records/records';
import { addDaysTo, daysBetween } from '@/lib/dates';
import type { Demo } from './answer';
import { officeDayOf, schoolDaysOf, signatureKey, signatures, staysOn } from './attendance';
import { audit } from './sampleStaff';
import { found, recordsOf, save } from './schoolRecords';

const MAX_STUDENT_DAYS = 1000;
const BLANK = { state: null, excused: false, code: null, arrivedAt: null, leftAt: null };

type Marking = Schemas['OfficeMarking'];

function refusal(field: string, problem: string): RequestError {
  return new RequestError(problem, 400, {
    code: 'invalid_input',
    error: problem,
    fields: { [field]: problem },
  });
}

function daysOf(call: Demo, studentId: string, { firstDay, lastDay, mark }: Marking): string[] {
  const records = recordsOf(call);
  if (!mark) {
    const length = daysBetween(firstDay, lastDay) + 1;
    const days = Array.from({ length }, (_, place) => addDaysTo(firstDay, place));
    return days.filter((date) => officeDayOf(records, studentId, date));
  }
  const days = schoolDaysOf(records, studentId, { from: firstDay, to: lastDay });
  if (days.length > 0) return days;
  const { name } = found(records.student[studentId]);
  throw refusal('firstDay', `${name} has no school then: no class, or a day off.`);
}

export function markForOffice(call: Demo, marking: Marking): Schemas['OfficeMarked'] {
  const { studentIds, firstDay, lastDay, mark, seen, replace } = marking;
  if ((daysBetween(firstDay, lastDay) + 1) * studentIds.length > MAX_STUDENT_DAYS) {
    throw refusal(
      'lastDay',
      `Mark at most ${MAX_STUDENT_DAYS} days at once, over all the students.`,
    );
  }
  const records = recordsOf(call);
  const nameOf = (id: string) => found(records.student[id]).name;
  const days = studentIds.flatMap((studentId) =>
    daysOf(call, studentId, marking).map((date) => ({ studentId, date })),
  );
  for (const { studentId, date } of days) {
    const stored = officeDayOf(records, studentId, date);
    if (stored && !replace && stored.markedAt !== seen) {
      throw new RequestError(`${nameOf(studentId)} already has another mark on ${date}.`, 409);
    }
  }

  const { note, ...entry } = mark ?? {};
  const markedBy = call.store.getState().user?.name ?? null;
  const copies = days.flatMap(({ studentId, date }) =>
    staysOn(records, studentId, date).map(({ classId }) =>
      setForStudent('officeMark', { ...BLANK, ...entry, classId, studentId, date }),
    ),
  );
  save(call, ...copies);
  for (const { studentId, date } of days) {
    const markedAt = new Date().toISOString();
    signatures.set(signatureKey(studentId, date), { markedBy, markedAt, note });
    const detail = `${date}, the office's mark ${mark ? 'set' : 'removed'}`;
    audit('attendanceChanged', { studentName: nameOf(studentId), detail });
  }
  return { days: days.length };
}
