// What a student's progress report says: grades, attendance and skills, and nothing of plans or
// check-ins. It goes home, so it has what the family sees, and no held work.
import { today } from '@/lib/dates';
import type { ClassDays } from '../attendance/acrossClasses';
import { courseGrade } from '../gradebook/course';
import { isPast, standingLabel } from '../gradebook/past';
import { shownGrade } from '../gradebook/shownGrade';
import { asFamilySees, isGraded, type Standing } from '../gradebook/standing';
import { rulesOf } from '../grading/rules';
import { repeatedWork } from '../move/movedScores';
import { calendarOf } from '../schedule/calendar';
import { isInRange, periodRange, type DayRange, type ReportPeriod } from './reportPeriod';
import { latestOf, type StudentProgress } from './skillProgress';

export interface ReportRequest {
  studentId: string;
  period: ReportPeriod;
  date: string;
  comments: string;
}

export type ProgressReport = ReturnType<typeof progressReport>;

/** `standings` are the student's, past ones included. `attendance` is of the report's period. */
export function progressReport(
  request: ReportRequest,
  progress: StudentProgress,
  standings: readonly Standing[],
  attendance: ClassDays[] = [],
) {
  const range = periodRange(request.period, request.date);
  const repeated = repeatedWork(
    standings.map(({ enrollment, course }) => ({ ...enrollment, work: course.work })),
  );
  const classes = standings.flatMap((standing) => {
    const part = classPart(standing, range);
    const grades = part.grades.filter(({ assignment }) => !repeated.has(assignment.id));
    return isPast(standing) && grades.length === 0 ? [] : { ...part, grades };
  });
  const grades = classes
    .flatMap((each) => each.grades)
    .sort((a, b) => a.work.dueDate.localeCompare(b.work.dueDate));
  const skills = progress.skills.flatMap(({ skill, records }) => {
    const latest = latestOf(records.filter(({ date }) => isInRange(date, range)));
    return latest ? [{ skill, latest }] : [];
  });
  return { ...request, student: progress.student, range, classes, grades, skills, attendance };
}

function classPart(whole: Standing, range: DayRange) {
  const standing = asFamilySees(whole, today());
  const name = standingLabel(standing);
  const rules = rulesOf(standing.class);
  const grades = standing.results
    .filter(({ isOwed, work }) => isOwed && isGraded(work) && isInRange(work.classDueDate, range))
    .map((result) => ({ ...result, className: name, rules }));
  const hasHeld =
    whole.results.some(({ assignment, grade }) => assignment.held && isGraded(grade)) ||
    whole.course.terms.some(({ carried }) => carried?.held);
  return { name, shown: standing.shown, inPeriod: periodGrade(standing, range), hasHeld, grades };
}

/**
 * The grade for the period, by the class's own rules. An override or a carried term counts only if
 * the whole term is inside the period.
 */
function periodGrade({ class: inClass, course }: Standing, range: DayRange) {
  const isInside = calendarOf(inClass).terms.map(
    ({ start, end }) => isInRange(start, range) && isInRange(end, range),
  );
  const terms = course.terms.map((term, place) =>
    isInside[place] ? term : { ...term, override: null, carried: null },
  );
  const work = course.work.filter(({ classDueDate }) => isInRange(classDueDate, range));
  return shownGrade(courseGrade({ ...course, terms, work, override: null }), rulesOf(course));
}
