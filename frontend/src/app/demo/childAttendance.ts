// What the server would tell a family of a child's attendance.
// Mirrors src/families/portal/attendance.rs and missed.rs.
import type { Day } from '@/domain/attendance/days';
import { totalsOf } from '@/domain/attendance/rules';
import { live } from '@/domain/records/live';
import type { Records, Schemas } from '@/domain/records/records';
import { addDaysTo, today } from '@/lib/dates';
import { classTotals, comingDays, daysAtSchool, yearSoFar } from './attendance';
import { schoolAttendance } from './sampleAttendanceSettings';

const MISSED_DAYS = 30;

/** Without the reports, which depend on who is reading. */
export function childAttendance(
  records: Records,
  childId: string,
  classes: Schemas['ChildClass'][],
): Schemas['ChildAttendance'] {
  const period = yearSoFar();
  const days = daysAtSchool(records, childId, period).reverse();
  const exceptions = (some: Day[]) => some.flatMap((day) => childDay(records, day) ?? []);
  const first = addDaysTo(today(), -MISSED_DAYS);
  const missed = days
    .filter(({ date }) => date >= first)
    .flatMap((day) => classes.flatMap((inClass) => missedIn(records, inClass, day) ?? []));
  return {
    period,
    coversAllClasses: true,
    totals: totalsOf(days, schoolAttendance.settings),
    classes: classTotals(records, childId, period),
    days: exceptions(days),
    coming: exceptions(comingDays(records, childId)),
    missed,
    canReport: true,
    reports: [],
  };
}

function childDay(records: Records, day: Day): Schemas['ChildDay'] | null {
  const { date, state, office } = day;
  const marked = office?.state ? [] : day.meetings.filter((it) => it.state !== 'present');
  if (!office && marked.length === 0) return null;
  return {
    date,
    state,
    excused: state ? day.excused : Boolean(office?.excused),
    codeName: schoolAttendance.settings.codes.find(({ id }) => id === office?.code)?.name ?? null,
    arrivedAt: office?.arrivedAt ?? null,
    leftAt: office?.leftAt ?? null,
    meetings: marked.map((it) => ({
      className: records.class[it.roll.classId]?.name ?? '',
      state: it.state,
      excused: it.excused,
      arrivedAt: it.byOffice ? null : (it.mark?.arrivedAt ?? null),
    })),
  };
}

/** Where the class took no attendance, her day decides. */
function missedIn(
  records: Records,
  { id: classId, name: className, course }: Schemas['ChildClass'],
  day: Day,
): Schemas['MissedDay'] | null {
  const own = day.meetings.filter(({ roll }) => roll.classId === classId);
  const deciding = own.length > 0 ? own : [day];
  if (!deciding.some(({ state }) => state === 'absent')) return null;
  const lessons = live(records, 'lesson')
    .filter((lesson) => lesson.classId === classId && lesson.date === day.date)
    .map(({ id, title, homework }) => ({ id, title, homework: homework ?? null }));
  const work = course.work
    .filter(({ classDueDate }) => classDueDate === day.date)
    .map(({ id, title, dueDate }) => ({ id, title, dueDate }));
  if (lessons.length === 0 && work.length === 0) return null;
  return { date: day.date, classId, className, lessons, work };
}
