// The sample school's attendance, for its office.
import { RequestError } from '@/api/http';
import { markedAs } from '@/domain/attendance/codes';
import { markIn, rollsOf, whyClosed } from '@/domain/attendance/rolls';
import { selectClasses } from '@/domain/classes/roster';
import { create, setForStudent, update } from '@/domain/records/edits';
import { today } from '@/lib/dates';
import { acceptReport, attendedDuring } from '../acceptingReports';
import type { DemoAnswers } from '../answer';
import { attendingStudent, officeDayOf, periodOf, studentAttendance } from '../attendance';
import { dayList, listedMeetings, studentsOn } from '../attendanceDay';
import { markForOffice } from '../officeMarking';
import { absenceReports } from '../sampleAbsenceReports';
import { schoolAttendance } from '../sampleAttendanceSettings';
import { teachersOf } from '../sampleStaff';
import { found, recordsOf, save } from '../schoolRecords';
import { schoolYear } from './calendar';

const codeOf = (id?: string | null) => schoolAttendance.settings.codes.find((it) => it.id === id);

export default {
  'GET /api/admin/attendance/day': (call) => {
    const date = call.query.date ?? today();
    return { ...dayList(recordsOf(call), date), closed: whyClosed(schoolYear, date) };
  },

  'PUT /api/admin/attendance/marks': (call) => markForOffice(call, call.body),

  'GET /api/admin/students/{id}/attendance': (call) =>
    studentAttendance(recordsOf(call), call.path.id, periodOf(call.query)),

  'GET /api/admin/classes/{id}/attendance': (call) => {
    const records = recordsOf(call);
    const inClass = found(records.class[call.path.id]);
    const date = call.query.date ?? today();
    const meetings = listedMeetings(records, inClass, date);
    const rolls = rollsOf(records, inClass.id);
    const students = studentsOn(records, date, inClass.id).map((id) => ({
      student: attendingStudent(records, id),
      marks: meetings.flatMap(({ meeting }) => markIn(rolls, id, date, meeting) ?? []),
      office: officeDayOf(records, id, date)?.mark ?? null,
    }));
    return { name: inClass.name, date, meetings, students };
  },

  'PUT /api/admin/classes/{id}/attendance': (call) => {
    const { date, meeting, marks } = call.body;
    const inClass = found(recordsOf(call).class[call.path.id]);
    const meetings = listedMeetings(recordsOf(call), inClass, date);
    const { isTaken, ...times } = found(meetings.find((each) => each.meeting === meeting));
    const key = { classId: inClass.id, date, meeting };
    const edits = marks.map(({ studentId, code }) => {
      const marked = markedAs(codeOf(code) ?? null);
      const arrival = marked.state === 'tardy' ? {} : { arrivedAt: null };
      return setForStudent('attendanceMark', { ...key, studentId, ...marked, ...arrival });
    });
    save(call, ...(isTaken ? [] : [create('rollCall', { ...key, ...times })]), ...edits);
  },

  'GET /api/admin/attendance/classes': (call) =>
    selectClasses(recordsOf(call)).map(({ id, name, skipsAttendance = false }) => ({
      id,
      name,
      skipsAttendance,
      teachers: teachersOf(id).map((teacher) => teacher.name),
    })),

  'PUT /api/admin/attendance/classes/{id}': (call) =>
    save(call, update('class', call.path.id, call.body)),

  'GET /api/admin/absence-reports': (call) =>
    absenceReports.map(({ report, studentId, guardian }) => ({
      report,
      student: attendingStudent(recordsOf(call), studentId),
      guardian,
      isConfirmed: true,
      daysAtSchool: attendedDuring(recordsOf(call), studentId, report).map(({ date }) => date),
    })),

  'POST /api/admin/absence-reports/{id}/answer': (call) => {
    const { report, studentId } = found(absenceReports.find((it) => it.report.id === call.path.id));
    const { accept, reply = null } = call.body;
    if (report.status !== 'waiting') {
      throw new RequestError('The office has already answered this report.', 409);
    }
    if (accept) acceptReport(call, studentId, report);
    report.status = accept ? 'accepted' : 'declined';
    report.reply = reply;
  },
} satisfies DemoAnswers;
