// What the demo's office marks when it accepts a report, as src/admin/attendance/accepting.rs does.
import type { Day } from '@/domain/attendance/days';
import type { AbsenceReport } from '@/domain/families/attendanceWords';
import { setForStudent } from '@/domain/records/edits';
import type { Records } from '@/domain/records/records';
import type { DemoCall } from './answer';
import { daysAtSchool, schoolDaysOf } from './attendance';
import { markForOffice } from './officeMarking';
import { schoolAttendance } from './sampleAttendanceSettings';
import { recordsOf, save } from './schoolRecords';

type Answering = DemoCall<'POST /api/admin/absence-reports/{id}/answer'>;

const periodOf = ({ firstDay: from, lastDay: to }: AbsenceReport) => ({ from, to });
const hasTime = ({ arrivedAt, leftAt }: AbsenceReport) => Boolean(arrivedAt ?? leftAt);

/** The days of a waiting report for whole days on which she was there for at least a part. */
export function attendedDuring(records: Records, studentId: string, report: AbsenceReport): Day[] {
  if (report.status !== 'waiting' || hasTime(report)) return [];
  return daysAtSchool(records, studentId, periodOf(report)).filter(({ office, meetings }) =>
    office ? office.state !== 'absent' : meetings.some(({ state }) => state !== 'absent'),
  );
}

export function acceptReport(call: Answering, studentId: string, report: AbsenceReport): void {
  const { code, wholeDays, replace } = call.body;
  const excused = schoolAttendance.settings.codes.find(({ id }) => id === code)?.excused ?? true;
  const { arrivedAt, leftAt, reason: note } = report;
  const what = hasTime(report) ? { arrivedAt, leftAt } : ({ state: 'absent', code } as const);
  const attended = wholeDays ? [] : attendedDuring(recordsOf(call), studentId, report);
  const studentIds = [studentId];
  for (const date of schoolDaysOf(recordsOf(call), studentId, periodOf(report))) {
    const days = { studentIds, firstDay: date, lastDay: date };
    const day = attended.find((each) => each.date === date);
    if (!day) markForOffice(call, { ...days, mark: { ...what, excused, note }, replace });
    if (!day || !excused) continue;
    if (day.office) {
      const { state, arrivedAt: came, leftAt: left } = day.office;
      const mark = { state, arrivedAt: came, leftAt: left, excused, note };
      markForOffice(call, { ...days, mark, replace: true });
    }
    const missed = day.meetings.filter((it) => it.state !== 'present' && !it.excused);
    const edits = missed.map(({ roll: { classId, meeting } }) =>
      setForStudent('attendanceMark', { classId, studentId, date, meeting, excused, code: null }),
    );
    save(call, ...edits);
  }
}
