// The sample school's attendance report. Mirrors src/admin/attendance/report.rs.
import { daysInClass, type Day } from '@/domain/attendance/days';
import { rateOf, totalsOf, type Totals } from '@/domain/attendance/rules';
import { GRADE_LEVELS } from '@/domain/classes/gradeLevels';
import { selectEveryStudent } from '@/domain/classes/roster';
import type { Schemas } from '@/domain/records/records';
import { compareText } from '@/lib/text';
import type { DemoAnswers, DemoCall } from '../answer';
import { attendingStudent, classTotals, daysAtSchool, periodOf, staysOf } from '../attendance';
import { schoolAttendance } from '../sampleAttendanceSettings';
import { teachersOf } from '../sampleStaff';
import { recordsOf } from '../schoolRecords';

type Call = DemoCall<'GET /api/admin/attendance/report'>;

function addedUp(students: { totals: Totals }[]): Schemas['GroupAttendance'] {
  const sum = (field: Exclude<keyof Totals, 'rate'>) =>
    students.reduce((total, { totals }) => total + Number(totals[field]), 0);
  const days = { recorded: sum('recorded'), absent: sum('absent') };
  return {
    ...days,
    excused: sum('excused'),
    tardy: sum('tardy'),
    students: students.length,
    chronic: sum('chronic'),
    rate: rateOf(days),
  };
}

/** Each student whom the report covers, with her recorded days. */
function covered(call: Call) {
  const { gradeLevel, classId } = call.query;
  const { settings } = schoolAttendance;
  const [records, period] = [recordsOf(call), periodOf(call.query)];

  function daysOf(id: string): Day[] {
    if (!classId) return daysAtSchool(records, id, period).filter(({ state }) => state);
    const stay = staysOf(records, id).find((it) => it.classId === classId);
    return stay ? daysInClass(records, stay, settings, period) : [];
  }

  return selectEveryStudent(records)
    .filter((student) => !gradeLevel || student.gradeLevel === gradeLevel)
    .map(({ id }) => ({ student: attendingStudent(records, id), days: daysOf(id) }))
    .filter(({ days }) => days.length > 0)
    .map((each) => ({ ...each, totals: totalsOf(each.days, settings) }));
}

function byDay(days: Day[]): Schemas['DayTotals'][] {
  return [...new Set(days.map(({ date }) => date))].sort().map((date) => {
    const ofDate = days.filter((day) => day.date === date);
    const { recorded, absent, excused, tardy, rate } = totalsOf(ofDate, schoolAttendance.settings);
    return { date, recorded, absent, excused, tardy, rate };
  });
}

function byClass(places: Schemas['ClassAttendance'][]): Schemas['ClassTotals'][] {
  return [...new Map(places.map(({ id, name }) => [id, name]))]
    .map(([id, name]) => ({
      id,
      name,
      teachers: teachersOf(id).map((teacher) => teacher.name),
      totals: addedUp(places.filter((place) => place.id === id)),
    }))
    .sort((a, b) => compareText(a.name, b.name));
}

export default {
  'GET /api/admin/attendance/report'(call) {
    const [period, students] = [periodOf(call.query), covered(call)];
    const { classId } = call.query;
    const places = students.flatMap((it) => classTotals(recordsOf(call), it.student.id, period));
    const grades = [null, ...GRADE_LEVELS].map((gradeLevel) => ({
      gradeLevel,
      totals: addedUp(students.filter(({ student }) => student.gradeLevel === gradeLevel)),
    }));
    return {
      period,
      overall: addedUp(students),
      students: students.map(({ student, totals }) => ({ student, totals })),
      days: byDay(students.flatMap(({ days }) => days)),
      grades: grades.filter(({ totals }) => totals.students > 0),
      classes: byClass(places.filter(({ id }) => !classId || id === classId)),
    };
  },
} satisfies DemoAnswers;
