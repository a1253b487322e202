// Moving lessons and due dates: a list to preview, and the edits that make and undo it as one step.
import { formatDay } from '@/lib/dates';
import { calendarOf, lockReason, termAt } from '../calendar';
import { update, type Undoable } from '../edits';
import { selectAssignments } from '../gradebook';
import { selectLessons, type PlannedLesson } from '../planning';
import type { Assignment, Class, Records } from '../records';
import { selectClasses } from '../roster';
import { isGraded } from '../standing';
import { Schedule, scheduleOf } from './Schedule';

export interface Move {
  id: string;
  what: string;
  className: string | null;
  /** Null for a copy. */
  from: string | null;
  to: string;
}

export class Moves implements Undoable {
  readonly moves: Move[] = [];
  readonly edits: Undoable['edits'] = [];
  readonly undo: Undoable['undo'] = [];
  /** What stays where it is, and anything else to know beforehand. */
  readonly notes: string[] = [];
  /** Why none of it can be done. */
  problem: string | null = null;

  add(change: Undoable, move?: Move): void {
    this.edits.push(...change.edits);
    this.undo.push(...change.undo);
    if (move) this.moves.push(move);
  }

  note(text: string): void {
    if (!this.notes.includes(text)) this.notes.push(text);
  }

  lesson({ id, title, className, date }: PlannedLesson, to: string, schedule: Schedule): void {
    if (to === date) return;
    const change = {
      edits: [update('lesson', id, { date: to })],
      undo: [update('lesson', id, { date })],
    };
    this.add(change, { id, what: title, className, from: date, to });
    if (schedule.isInYear(date) && !schedule.isInYear(to))
      this.note(`${title} moves out of the school year.`);
  }

  /** Work never changes its term this way, since that would change grades. Gives whether it moves. */
  due({ id, title, dueDate }: Assignment, inClass: Class, to: string): boolean {
    if (to === dueDate) return false;
    const calendar = calendarOf(inClass);
    const isLocked = lockReason(inClass, dueDate) !== null;
    if (isLocked || termAt(calendar, to) !== termAt(calendar, dueDate)) {
      const reason = isLocked ? 'its term is locked' : 'it would change terms';
      this.note(`${title} stays due on ${formatDay(dueDate, 'MMM d')}, since ${reason}.`);
      return false;
    }
    const change = {
      edits: [update('assignment', id, { dueDate: to })],
      undo: [update('assignment', id, { dueDate })],
    };
    this.add(change, { id, what: `Due: ${title}`, className: inClass.name, from: dueDate, to });
    return true;
  }

  refuse(problem: string): this {
    this.problem = problem;
    return this;
  }
}

export const NO_MORE_MEETINGS = 'The class has no more meetings to put them on.';

/** Lessons without a class keep clear of every class's days off. */
export function scheduleFor(records: Records, classId: string | null | undefined): Schedule {
  const inClass = records.class[classId ?? ''];
  if (inClass) return scheduleOf(inClass);
  const classes = selectClasses(records);
  return new Schedule({
    calendar: { terms: [], daysOff: classes.flatMap((each) => calendarOf(each).daysOff) },
    closures: classes.flatMap(({ closures }) => closures ?? []),
  });
}

export function lessonsOf(records: Records, classId: string | null | undefined): PlannedLesson[] {
  return selectLessons(records).filter((lesson) => (lesson.classId ?? null) === (classId ?? null));
}

export function datesOf(lessons: readonly { date: string }[]): Set<string> {
  return new Set(lessons.map(({ date }) => date));
}

/** Lessons of one day stay together, and the days keep their order. */
export function byDate<Dated extends { date: string }>(
  lessons: readonly Dated[],
): [string, Dated[]][] {
  return [...datesOf(lessons)]
    .sort()
    .map((date) => [date, lessons.filter((each) => each.date === date)]);
}

/** Homework that nobody has a grade for yet is never left due before its lesson. */
function moveWithHomework(
  plan: Moves,
  records: Records,
  lesson: PlannedLesson,
  to: string,
  schedule: Schedule,
) {
  plan.lesson(lesson, to, schedule);
  const homework = selectAssignments(records).find(({ id }) => id === lesson.assignmentId);
  const inClass = records.class[lesson.classId ?? ''];
  if (!homework || homework.classId !== inClass?.id) return;
  const isOvertaken = lesson.date < homework.dueDate && homework.dueDate <= to;
  const hasGrades = Object.values(records.grade[homework.id]?.byStudent ?? {}).some(isGraded);
  const due = schedule.nearest(to, 1);
  if (isOvertaken && !hasGrades && due) plan.due(homework, inClass, due);
}

export function moveLesson(records: Records, lesson: PlannedLesson, to: string): Moves {
  const plan = new Moves();
  const schedule = scheduleFor(records, lesson.classId);
  const off = schedule.dayOff(to);
  if (off) return plan.refuse(`There is no school on ${formatDay(to, 'MMM d')} (${off}).`);
  moveWithHomework(plan, records, lesson, to, schedule);
  return plan;
}

/** Moves a lesson and the class's later ones by one meeting. Pinned lessons keep their days. */
export function bump(records: Records, first: PlannedLesson, step: 1 | -1): Moves {
  const plan = new Moves();
  const schedule = scheduleFor(records, first.classId);
  const all = lessonsOf(records, first.classId);
  const pinned = all.filter((lesson) => lesson.pinned);
  const taken = datesOf(pinned);

  let previous = '';
  for (const [date, lessons] of byDate(
    all.filter((lesson) => !lesson.pinned && lesson.date >= first.date),
  )) {
    const nearest = schedule.nearest(date, step, taken);
    const to =
      nearest !== null && nearest <= previous ? schedule.nearest(previous, 1, taken) : nearest;
    if (to === null) return plan.refuse(NO_MORE_MEETINGS);
    const blocker = all.find(
      (lesson) => !lesson.pinned && to <= lesson.date && lesson.date < first.date,
    );
    if (blocker)
      return plan.refuse(`There is no free meeting between ${blocker.title} and ${first.title}.`);
    lessons.forEach((lesson) => moveWithHomework(plan, records, lesson, to, schedule));
    previous = to;
  }
  notePinned(plan, pinned, first.date);
  return plan;
}

export function notePinned(plan: Moves, pinned: PlannedLesson[], from: string): void {
  for (const { title, date } of pinned.filter((lesson) => lesson.date >= from)) {
    plan.note(`${title} is pinned, and stays on ${formatDay(date, 'MMM d')}.`);
  }
}
