// What a student's progress report says: grades, levels, attendance and skills, and nothing of plans or
// check-ins. It goes home, so it has what the family sees, and no held work.
import { today } from '@/lib/dates';
import type { ClassDays } from '../attendance/acrossClasses';
import { courseGrade, type CourseWork } from '../gradebook/course';
import { isPast, standingLabel } from '../gradebook/past';
import { shownGrade, shownIn } from '../gradebook/shownGrade';
import { asFamilySees, hasHeldWork, isGraded, type Standing } from '../gradebook/standing';
import { rulesOf } from '../grading/rules';
import { repeatedWork } from '../move/movedScores';
import type { Records } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';
import { termIndexIn } from '../schedule/chosenTerm';
import { withoutRepeatedStandards } from '../standards/levelLists';
import { assessedStandards } from '../standards/results';
import { isInRange, periodRange, type DayRange, type ReportPeriod } from './reportPeriod';
import { latestOf, type StudentProgress } from './skillProgress';

export interface ReportRequest {
  studentId: string;
  /** Some months that end on the date, or one of the classes' terms. */
  period: ReportPeriod | Term;
  date: string;
  comments: string;
}

export type ProgressReport = ReturnType<typeof progressReport>;

/** The days that attendance and skills are taken from. A term's stop at the report's date. */
export function reportRange({ period, date }: ReportRequest): DayRange {
  if (typeof period === 'string') return periodRange(period, date);
  const range = { from: period.start, to: period.end };
  return isInRange(date, range) ? { ...range, to: date } : range;
}

/** `standings` are the student's, past ones included. `attendance` is of the report's period. */
export function progressReport(
  records: Records,
  request: ReportRequest,
  progress: StudentProgress,
  standings: readonly Standing[],
  attendance: ClassDays[] = [],
) {
  const range = reportRange(request);
  const term = typeof request.period === 'string' ? null : request.period;
  const repeated = repeatedWork(
    standings.map(({ enrollment, course }) => ({ ...enrollment, work: course.work })),
  );
  const parts = standings.map((standing) => classPart(records, standing, range, term));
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
  return {
    ...request,
    student: progress.student,
    range,
    term,
    classes,
    grades,
    skills,
    attendance,
  };
}

function classPart(records: Records, whole: Standing, range: DayRange, term: Term | null) {
  const standing = asFamilySees(whole, today());
  const name = standingLabel(standing);
  const rules = rulesOf(standing.class);
  const place = termIndexIn(standing.class, term);
  const isInPeriod = (work: CourseWork) =>
    place === null ? isInRange(work.classDueDate, range) : work.term === place;
  const grades = standing.results
    .filter(({ isOwed, work }) => isOwed && isGraded(work) && isInPeriod(work))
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
    inPeriod: place === null ? periodGrade(standing, range) : shownIn(standing.course, place),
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
