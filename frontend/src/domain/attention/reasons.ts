// The plain rules by which a student needs attention, or has earned good news.
// They are stated in docs/student-support.md.
import { addDaysTo, formatDay } from '@/lib/dates';
import { courseGrade, dueFor, isMissing } from '../gradebook/course';
import { isGraded, type Standing } from '../gradebook/standing';
import { roundPercent } from '../grading/percent';
import type { Row } from '../records/records';

export interface Reason {
  /** Identifies the reason. It stays the same from day to day, so that a snooze can refer to it. */
  key: string;
  /**
   * The keys that this reason can change to as parts of it are resolved. A snooze covers them too.
   */
  laterKeys?: string[];
  text: string;
  /** The reason in words for a message home. It never mentions held grades, check-ins or plans. */
  forFamily?: string;
  classId?: string;
  isGood?: boolean;
}

const MISSING_DAYS = 30;
export const CHANGE_DAYS = 14;
const CHANGE_POINTS = 5;
const EARLIER_RESULTS = 3;

export function missingWork({ class: inClass, results }: Standing, today: string): Reason[] {
  const since = addDaysTo(today, -MISSING_DAYS);
  const missing = results
    .filter(
      (each) =>
        each.isOwed && isMissing(each.work) && since <= dueFor(each) && dueFor(each) <= today,
    )
    .map(({ assignment }) => assignment);
  const released = missing.filter(({ held }) => !held);
  const list = (work: typeof missing) =>
    `Missing in ${inClass.name}: ${work.map(({ title }) => title).join(', ')}`;
  const keyOf = ({ id }: { id: string }) => `missing:${id}`;
  const latest = missing.at(-1);
  if (!latest) return [];
  return [
    {
      key: keyOf(latest),
      laterKeys: missing.slice(0, -1).map(keyOf),
      classId: inClass.id,
      text: list(missing),
      forFamily: released.length > 0 ? list(released) : undefined,
    },
  ];
}

export function gradeChange(standing: Standing, today: string): Reason[] {
  const { class: inClass, current, shown, results } = standing;
  const hasHeld = results.some(({ assignment, grade }) => assignment.held && isGraded(grade));
  const reason = (rule: string, text: string) => ({
    key: `${rule}:${inClass.id}`,
    classId: inClass.id,
    text,
    forFamily: hasHeld ? undefined : text,
  });

  const reasons: Reason[] = shown.fails
    ? [reason('failing', `Failing ${inClass.name}, at ${shown.label}`)]
    : [];
  const was = earlierGrade(standing, today);
  if (!current || was === null) return reasons;
  const now = roundPercent(current);
  const change = `from ${was}% to ${now}% in two weeks`;
  if (now <= was - CHANGE_POINTS) reasons.push(reason('falling', `${inClass.name} fell ${change}`));
  if (now >= was + CHANGE_POINTS)
    reasons.push({ ...reason('rising', `${inClass.name} rose ${change}`), isGood: true });
  return reasons;
}

/**
 * The grade from work due two weeks ago or earlier. Null when there were too few scores by then.
 */
function earlierGrade({ course }: Standing, today: string): number | null {
  const until = addDaysTo(today, -CHANGE_DAYS);
  const work = course.work.filter(({ dueDate }) => dueDate <= until);
  if (work.filter(({ score }) => score !== null).length < EARLIER_RESULTS) return null;
  const grade = courseGrade({ ...course, work });
  return grade && roundPercent(grade);
}

/** Without its subject, which is typed freely and may be 'IEP meeting'. */
export function overdueFollowUp(
  { id, status, followUpDate }: Row<'communication'>,
  today: string,
): Reason[] {
  if (status === 'Completed' || !followUpDate || followUpDate >= today) return [];
  return [
    {
      key: `followUp:${id}`,
      text: `A follow-up was due on ${formatDay(followUpDate, 'MMM d')}`,
    },
  ];
}
