// What a teacher's classes did on the recent days that a student missed.
import { addDaysTo } from '@/lib/dates';
import { standingIn } from '../gradebook/past';
import type { Result, Standing } from '../gradebook/standing';
import { matchWork } from '../move/matching';
import { rowsOfClass } from '../records/live';
import type { Class, Records, Row } from '../records/records';
import { absencesOf, type Absence } from './absences';
import { sectionsLeftFor } from './leftSections';
import { RECENT_DAYS } from './makeUp';
import type { Thresholds } from './rules';

export interface MissedClass extends Absence {
  inClass: Class;
  lessons: Row<'lesson'>[];
  /** What the class had due on that day. */
  results: Result[];
}

/** Her standings in the sections that she left for this one. Work that came along is as it is now. */
function earlierStandings(records: Records, present: Standing): Standing[] {
  const workOf = ({ results }: Standing) => results.map(({ assignment }) => assignment);
  return sectionsLeftFor(records, present).flatMap(({ enrollment }) => {
    const left = standingIn(records, enrollment.classId, enrollment.studentId);
    if (!left) return [];
    const matches = matchWork(workOf(left), workOf(present));
    const results = left.results.map((result) => {
      const match = matches.get(result.assignment.id);
      const now = present.results.find(({ assignment }) => assignment.id === match?.id);
      if (!now?.isOwed) return result;
      // It stays under the day on which the old section had it due.
      return { ...now, assignment: { ...now.assignment, dueDate: result.assignment.dueDate } };
    });
    return { ...left, results };
  });
}

/** The latest first. A day with no lesson and no work is left out, as on the family's page. */
export function missedClasses(
  records: Records,
  standings: Standing[],
  thresholds: Thresholds,
  today: string,
): MissedClass[] {
  const since = addDaysTo(today, -RECENT_DAYS);
  const all = [...standings.flatMap((each) => earlierStandings(records, each)), ...standings];
  const once = new Map(all.map((each) => [each.class.id, each]));
  const missed = [...once.values()].flatMap(({ class: inClass, enrollment, results }) => {
    const lessons = rowsOfClass(records, 'lesson', inClass.id).sort(
      (a, b) => (a.meeting ?? 0) - (b.meeting ?? 0),
    );
    return [...absencesOf(records, enrollment, thresholds).values()]
      .filter(({ date }) => since <= date && date <= today)
      .map((absence) => ({
        ...absence,
        inClass,
        lessons: lessons.filter(({ date }) => date === absence.date),
        results: results.filter((each) => each.isOwed && each.assignment.dueDate === absence.date),
      }));
  });
  return missed
    .filter(({ lessons, results }) => lessons.length + results.length > 0)
    .sort((a, b) => b.date.localeCompare(a.date));
}
