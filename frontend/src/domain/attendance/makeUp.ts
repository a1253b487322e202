// Make-up days: later due dates for the work that an excused absence kept a student from.
import { addDaysTo } from '@/lib/dates';
import { dueFor } from '../gradebook/course';
import { standingOf, type Result, type Standing } from '../gradebook/standing';
import { closedReason, withChanges } from '../grading/entry';
import { setGrade, together, type Undoable } from '../records/edits';
import { rowsOfClass } from '../records/live';
import type { Class, Records } from '../records/records';
import { addSchoolDays, calendarOf } from '../schedule/calendar';
import { absencesOf, knownDay } from './absences';
import type { AttendanceSettings } from './settings';

/** An absence this many days old is still listed with its work, and still offers make-up days. */
export const RECENT_DAYS = 30;
/** A class that meets every other day has nothing recorded for the day between two absences. */
const SCHOOL_DAYS_APART = 2;

/** Excused days in a row. */
export interface Run {
  first: string;
  last: string;
  days: number;
}

export interface MakeUp {
  result: Result;
  run: Run;
  /** The student's due date as it is now, and as it would become. */
  from: string;
  to: string;
}

/** A day on which the class was closed, as for snow, is no day for making up work. */
function afterSchoolDays(inClass: Class, from: string, count: number): string | null {
  const calendar = calendarOf(inClass);
  const closed = (inClass.closures ?? []).map(({ date }) => ({ name: '', start: date, end: date }));
  return addSchoolDays({ ...calendar, daysOff: [...calendar.daysOff, ...closed] }, from, count);
}

function excusedRuns(records: Records, standing: Standing, settings: AttendanceSettings): Run[] {
  const { class: inClass, enrollment } = standing;
  function continues({ last }: Run, date: string): boolean {
    if (date > (afterSchoolDays(inClass, last, SCHOOL_DAYS_APART) ?? last)) return false;
    for (let day = addDaysTo(last, 1); day < date; day = addDaysTo(day, 1)) {
      if (knownDay(records, enrollment, day, settings)) return false;
    }
    return true;
  }

  const runs: Run[] = [];
  for (const { date, excused } of absencesOf(records, enrollment, settings).values()) {
    if (!excused) continue;
    const run = runs.at(-1);
    if (run && continues(run, date)) Object.assign(run, { last: date, days: run.days + 1 });
    else runs.push({ first: date, last: date, days: 1 });
  }
  return runs;
}

function isStillOwed(inClass: Class, result: Result): boolean {
  const { score, mark } = result.work;
  return result.isOwed && score === null && mark !== 'excused' && !closedReason(inClass, result);
}

/** Work whose date is already as late as the offer is left out, so nothing is offered twice. */
export function makeUpsFor(
  records: Records,
  standing: Standing,
  settings: AttendanceSettings,
  today: string,
): MakeUp[] {
  const { class: inClass, enrollment, results } = standing;
  if (settings.makeUpDays === 0 || enrollment.endedOn) return [];
  const since = addDaysTo(today, -RECENT_DAYS);
  const runs = excusedRuns(records, standing, settings).filter(({ last }) => last >= since);
  const lessons = runs.length > 0 ? rowsOfClass(records, 'lesson', inClass.id) : [];

  function offerFor(result: Result): MakeUp[] {
    const from = dueFor(result);
    const setOn = lessons.filter(({ assignmentId }) => assignmentId === result.assignment.id);
    const dates = [result.assignment.dueDate, from, ...setOn.map(({ date }) => date)];
    const offers = runs.flatMap((run) => {
      if (!dates.some((date) => run.first <= date && date <= run.last)) return [];
      const to = afterSchoolDays(inClass, run.last, run.days * settings.makeUpDays);
      if (!to || to <= from) return [];
      // She may be out again on the new date, and is then offered that absence's days at once.
      dates.push(to);
      return { result, run, from, to };
    });
    return offers.sort((a, b) => a.to.localeCompare(b.to)).slice(-1);
  }
  return results.filter((result) => isStillOwed(inClass, result)).flatMap(offerFor);
}

export function givingMakeUps(studentId: string, makeUps: MakeUp[]): Undoable {
  return together(
    makeUps.map(({ result: { assignment, grade }, to }) => ({
      edits: [setGrade(assignment.id, studentId, { dueDate: to })],
      undo: [setGrade(assignment.id, studentId, { dueDate: grade.dueDate })],
    })),
  );
}

/** Her standing with the new dates. Missing work does not count while she has more time. */
export function standingAfter(standing: Standing, makeUps: MakeUp[], today: string): Standing {
  const graded = standing.results.map((result) => {
    const given = makeUps.find((each) => each.result.assignment.id === result.assignment.id);
    return given ? withChanges(result, { dueDate: given.to }) : result;
  });
  return standingOf(standing, graded, today);
}
