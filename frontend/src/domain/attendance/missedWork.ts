// What a teacher's classes did on the recent days that a student missed.
import { addDaysTo } from '@/lib/dates';
import type { Result, Standing } from '../gradebook/standing';
import { rowsOfClass } from '../records/live';
import type { Class, Records, Row } from '../records/records';
import { absencesOf, type Absence } from './absences';
import { RECENT_DAYS } from './makeUp';
import type { Thresholds } from './rules';

export interface MissedClass extends Absence {
  inClass: Class;
  lessons: Row<'lesson'>[];
  /** What the class had due on that day. */
  results: Result[];
}

/** The latest first. A day with no lesson and no work is left out, as on the family's page. */
export function missedClasses(
  records: Records,
  standings: Standing[],
  thresholds: Thresholds,
  today: string,
): MissedClass[] {
  const since = addDaysTo(today, -RECENT_DAYS);
  const missed = standings.flatMap(({ class: inClass, enrollment, results }) => {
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
