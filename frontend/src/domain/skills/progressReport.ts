// What a student's progress report says: grades, levels, attendance and skills, and nothing of plans or
// check-ins. It goes home, so it has what the family sees, and no held work.
import { today } from '@/lib/dates';
import type { ClassDays } from '../attendance/acrossClasses';
import { courseGrade } from '../gradebook/course';
import { isPast, standingLabel } from '../gradebook/past';
import { shownGrade } from '../gradebook/shownGrade';
import { asFamilySees, hasHeldWork, isGraded, type Standing } from '../gradebook/standing';
import { rulesOf } from '../grading/rules';
import { repeatedWork } from '../move/movedScores';
import type { Records } from '../records/records';
import { calendarOf } from '../schedule/calendar';
import { withoutRepeatedStandards } from '../standards/levelLists';
import { assessedStandards } from '../standards/results';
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
  records: Records,
  request: ReportRequest,
  progress: StudentProgress,
  standings: readonly Standing[],
  attendance: ClassDays[] = [],
) {
  const range = periodRange(request.period, request.date);
  const repeated = repeatedWork(
    standings.map(({ enrollment, course }) => ({ ...enrollment, work: course.work })),
  );
  const parts = standings.map((standing) => classPart(records, standing, range));
  const classes = withoutRepeatedStandards(parts).flatMap((part) => {
    const grades = part.grades.filter(({ assignment }) => !repeated.has(assignment.id));
    const evidence = part.standards.flatMap((result) => result.evidence);
    const hasResults = grades.length > 0 || evidence.some(({ date }) => isInRange(date, range));
    return part.isPast && !hasResults ? [] : { ...part, grades };
  });
  const grades = classes
    .flatMap((each) => each.grades)
    .sort((a, b) => a.work.dueDate.localeCompare(b.work.dueDate));
  const skills = progress.skills.flatMap(({ skill, records: recorded }) => {
    const latest = latestOf(recorded.filter(({ date }) => isInRange(date, range)));
    return latest ? [{ skill, latest }] : [];
  });
  return { ...request, student: progress.student, range, classes, grades, skills, attendance };
}

function classPart(records: Records, whole: Standing, range: DayRange) {
  const standing = asFamilySees(whole, today());
  const name = standingLabel(standing);
  const rules = rulesOf(standing.class);
  const grades = standing.results
    .filter(({ isOwed, work }) => isOwed && isGraded(work) && isInRange(work.classDueDate, range))
    .map((result) => ({
      ...result,
      percent: rules.byStandards ? null : result.percent,
      className: name,
      rules,
    }));
  return {
    name,
    endedOn: standing.enrollment.endedOn,
    archived: standing.class.archived,
    isPast: isPast(standing),
    byStandards: rules.byStandards,
    rule: rules.mastery,
    shown: standing.shown,
    inPeriod: periodGrade(standing, range),
    hasHeld: hasHeldWork(whole),
    grades,
    standards: assessedStandards(records, standing),
  };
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
  return shownGrade(
    courseGrade({ ...course, terms, work, override: null, mark: null }),
    rulesOf(course),
  );
}
