// Which of the teacher's students are out of school now. Mirrors `is_out_at` on the server.
import { dayFrom, dayInClass } from '@/domain/attendance/days';
import { isAwayAt } from '@/domain/attendance/meeting';
import { officeMarkIn, rollsOf } from '@/domain/attendance/rolls';
import { DEFAULT_SETTINGS } from '@/domain/attendance/settings';
import { live } from '@/domain/records/live';
import type { Records } from '@/domain/records/records';
import { timeAt, today } from '@/lib/dates';
import type { DemoAnswers } from '../answer';
import { recordsOf } from '../schoolRecords';

function isOut(records: Records, studentId: string): boolean {
  const date = today();
  const enrollments = live(records, 'enrollment').filter((it) => it.studentId === studentId);
  const [office] = enrollments.flatMap(
    ({ classId }) => officeMarkIn(rollsOf(records, classId), studentId, date) ?? [],
  );
  if (office)
    return office.state ? office.state === 'absent' : isAwayAt(office, timeAt(Date.now()));
  const meetings = enrollments.flatMap(
    (enrollment) => dayInClass(records, enrollment, date, DEFAULT_SETTINGS)?.meetings ?? [],
  );
  const day = dayFrom({ date, meetings, office }, DEFAULT_SETTINGS);
  return day.state === 'absent' && day.meetings.at(-1)?.state === 'absent';
}

export default {
  'GET /api/attendance/out-today': (call) => {
    const records = recordsOf(call);
    const ids = live(records, 'student').map(({ id }) => id);
    return { studentIds: ids.filter((id) => isOut(records, id)) };
  },
} satisfies DemoAnswers;
