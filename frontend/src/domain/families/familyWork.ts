// The lists in which a family sees a child's work. Mirrors src/families/portal/work.rs.
import { isMissing, type Course, type CourseWork } from '../gradebook/course';
import { asFamilySees, type Standing } from '../gradebook/standing';

function listOf(work: CourseWork, today: string) {
  if (isMissing(work)) return 'missing';
  if (work.score !== null || work.mark !== null) return 'scores';
  if (work.dueDate >= today) return 'upcoming';
  return work.feedback === null ? null : 'scores';
}

/** Work that is past due and has no result is in no list, and is left out of the course. */
export function familyWork(course: Course, today: string) {
  const work = course.work.filter((each) => listOf(each, today) !== null);
  return {
    course: { ...course, work },
    /** The latest first. */
    scores: work.filter((each) => listOf(each, today) === 'scores').reverse(),
    missing: work.filter((each) => listOf(each, today) === 'missing'),
    upcoming: work.filter((each) => listOf(each, today) === 'upcoming'),
  };
}

/** For a slip that goes home. A Missing mark on held work is held too. */
export function releasedMissing(standing: Standing, today: string): CourseWork[] {
  return asFamilySees(standing, today).course.work.filter(isMissing);
}
