// Finds the students whom the school moved between two of a teacher's classes. Such a move copies
// no scores or evidence, so the new class lacks them until she brings them.
import { addDaysTo } from '@/lib/dates';
import { selectStudents, type RosterStudent } from '../classes/roster';
import { rosterClasses } from '../classes/sharedRoster';
import { assignmentsIn, gradeOf } from '../gradebook/gradebook';
import { standingIn } from '../gradebook/past';
import { isGraded } from '../gradebook/standing';
import { live } from '../records/live';
import type { Class, Enrollment, Records } from '../records/records';
import { isSameYear } from '../schedule/calendar';
import { standardsOfClass } from '../standards/classStandards';
import { isReleasedScoreWaiting } from './earlierScores';
import { matchWork } from './matching';
import { OVERLAP_DAYS } from './overlap';
import { isEvidenceWaiting } from './waitingEvidence';

export interface LeftBehind {
  /** Differs for each move, so that dismissing one does not hide the student's next. */
  id: string;
  student: RosterStudent;
  from: Class;
  to: Class;
}

export function gradesLeftBehind(records: Records): LeftBehind[] {
  const enrollments = live(records, 'enrollment');
  const current = enrollments.filter(({ endedOn }) => !endedOn);

  return enrollments.flatMap((left) => {
    const { endedOn } = left;
    const from = records.class[left.classId];
    if (!endedOn || !from || from.archived) return [];
    const student = selectStudents(records).find(({ id }) => id === left.studentId);
    if (!student) return [];
    // When everyone has left, the course is over, and the next one starts with no scores.
    const goesOn = current.some(({ classId }) => classId === from.id);

    const [likeliest] = current
      .filter(({ studentId }) => studentId === student.id)
      .flatMap((joined) => {
        const to = records.class[joined.classId];
        if (!to || to.archived || !isSameYear(from, to)) return [];
        if (rosterClasses(records, to).some(({ id }) => id === from.id)) return [];
        const scores = compareScores(records, left, joined);
        const isSameCourse = scores.matched > scores.graded / 2;
        return isSameCourse || (goesOn && joinedOnLeaving(joined, left, endedOn))
          ? { to, ...scores, shared: sharedStandards(records, from, to) }
          : [];
      })
      .sort((a, b) => b.matched - a.matched || b.shared - a.shared);
    if (!likeliest) return [];
    if (!likeliest.isWaiting && !lacksMore(records, left, likeliest.to)) return [];
    return { id: `${left.id}_${endedOn}_${likeliest.to.id}`, student, from, to: likeliest.to };
  });
}

function sharedStandards(records: Records, from: Class, to: Class): number {
  const theirs = new Set(standardsOfClass(records, to.id).map(({ standardId }) => standardId));
  return standardsOfClass(records, from.id).filter((it) => theirs.has(it.standardId)).length;
}

/** Whether evidence waits, or a score that was held when she came back. */
function lacksMore(records: Records, left: Enrollment, to: Class): boolean {
  const { classId, studentId, movedScores = [] } = left;
  if (standardsOfClass(records, classId).length + movedScores.length === 0) return false;
  const [own, theirs] = [classId, to.id].map((id) => standingIn(records, id, studentId));
  if (!own || !theirs) return false;
  if (isReleasedScoreWaiting({ own, theirs })) return true;
  const matches = matchWork(assignmentsIn(records, classId), assignmentsIn(records, to.id));
  const alsoSame = [...matches].map(([from, match]) => ({ from, to: match.id }));
  return isEvidenceWaiting(records, { own, theirs }, alsoSame);
}

/** False for a class that the student was in all along, such as her homeroom. */
function joinedOnLeaving(joined: Enrollment, left: Enrollment, endedOn: string): boolean {
  const createdOn = ({ createdAt }: Enrollment) => createdAt.slice(0, 10);
  const firstDay = joined.startedOn ?? createdOn(joined);
  const cameLater = firstDay > (left.startedOn ?? createdOn(left));
  return cameLater && firstDay >= addDaysTo(endedOn, -OVERLAP_DAYS);
}

/** Counts her scores in the old class, and those with a match in the new one. */
function compareScores(records: Records, left: Enrollment, joined: Enrollment) {
  const hasScore = (work?: { id: string }) =>
    work !== undefined && isGraded(gradeOf(records.grade, work.id, left.studentId));
  const work = assignmentsIn(records, left.classId);
  const matches = matchWork(work, assignmentsIn(records, joined.classId));
  const graded = work.filter(hasScore);
  const lacking = graded.filter(({ id }) => !hasScore(matches.get(id)));

  const copied = graded.filter(({ id }) => left.movedScores?.some(({ from }) => from === id));
  const hasCarriedTerm = joined.finals?.some(({ carried }) => carried?.classId === left.classId);
  // What she left when she brought the rest was her choice. Later work is from a second stay.
  const hasLaterWork = lacking.some(
    ({ id, dueDate }) => matches.has(id) && copied.every((each) => each.dueDate < dueDate),
  );
  return {
    graded: graded.length,
    matched: graded.filter(({ id }) => matches.has(id)).length,
    isWaiting: copied.length > 0 ? hasLaterWork : lacking.length > 0 && !hasCarriedTerm,
  };
}
