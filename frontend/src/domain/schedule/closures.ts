// A snow day: what each class would have done at its next meeting it does at the next one left.
import { addDaysTo } from '@/lib/dates';
import { calendarOf, lockReason, MAX_DAYS_OFF } from '../calendar';
import { setGrade, update } from '../edits';
import { selectAssignments } from '../gradebook';
import { lockAgainst } from '../lockedTerms';
import type { Class, Fields, Records } from '../records';
import { selectClasses } from '../roster';
import { byDate, datesOf, lessonsOf, Moves, NO_MORE_MEETINGS, notePinned } from './moves';
import { Schedule, type Closure } from './Schedule';

export type DueDates = 'all' | 'closed' | 'none';

export interface SnowDay {
  name: string;
  /** Those that she calls herself. The school's that still wait are always taken with them. */
  closures: Closure[];
  dueDates: DueDates;
}

export const MAX_CLOSED_DAYS = 31;
/** After this a closure of the school's is no longer offered. */
const OFFERED_DAYS = 14;

export function daysFrom(first: string, last: string): string[] {
  const days = [];
  for (let day = first; day <= last && days.length < MAX_CLOSED_DAYS; day = addDaysTo(day, 1))
    days.push(day);
  return days;
}

/** The closures in a class's calendar for which its lessons have been neither moved nor left. */
export function waitingClosures(inClass: Class, today: string): (Closure & { name: string })[] {
  const listed = calendarOf(inClass).daysOff.flatMap(({ name, start, end, closure }) =>
    closure ? daysFrom(start, end).map((date) => ({ name, date, effect: closure })) : [],
  );
  return takingEffect(
    inClass,
    listed.filter(({ date }) => date >= addDaysTo(today, -OFFERED_DAYS)),
  );
}

/** Those on days that the class would otherwise have had, each once and in order. */
function takingEffect<Each extends Closure>(inClass: Class, closures: Each[]): Each[] {
  const open = new Schedule(inClass, [...datesOf(closures)]);
  return byDate(closures).flatMap(([date, [first]]) => (first && open.isOpen(date) ? first : []));
}

export function callSnowDay(
  records: Records,
  { name, closures, dueDates }: SnowDay,
  today: string,
): Moves {
  const plan = new Moves();
  for (const inClass of selectClasses(records)) {
    const fresh = takingEffect(inClass, [...closures, ...waitingClosures(inClass, today)]);
    const [first] = fresh;
    if (!first) continue;
    const before = new Schedule(inClass, [...datesOf(fresh)]);
    const changed = {
      ...withClosures(inClass, fresh, before),
      ...withDaysOff(records, inClass, name, fresh, plan),
    };
    change(plan, inClass, changed);
    new Shift(before, new Schedule({ ...inClass, ...changed }), first.date, 1).plan(
      records,
      inClass,
      dueDates,
      plan,
    );
  }
  return plan;
}

/** Stops the school's closures being offered, and moves nothing. */
export function leaveAsTheyAre(records: Records, today: string): Moves {
  const plan = new Moves();
  for (const inClass of selectClasses(records)) {
    const waiting = waitingClosures(inClass, today);
    const before = new Schedule(inClass, [...datesOf(waiting)]);
    if (waiting.length > 0) change(plan, inClass, withClosures(inClass, waiting, before));
  }
  return plan;
}

/** Whether the teacher closed the day herself. Only an administrator takes back the school's. */
export function canReopen(inClass: Class, day: string): boolean {
  const { ofSchool, daysOff } = calendarOf(inClass);
  const isSchools = ofSchool && daysOff.some(({ start, end }) => start <= day && day <= end);
  return !isSchools && datesOf(inClass.closures ?? []).has(day);
}

/** The other way round, for a day that turns out to have school after all. */
export function reopen(records: Records, day: string, dueDates: DueDates): Moves {
  const plan = new Moves();
  for (const inClass of selectClasses(records).filter((each) => canReopen(each, day))) {
    const calendar = calendarOf(inClass);
    const daysOff = calendar.daysOff.filter(
      ({ start, end, closure }) => !(closure && start === day && end === day),
    );
    const changed = {
      closures: inClass.closures?.filter(({ date }) => date !== day),
      ...(daysOff.length < calendar.daysOff.length && { calendar: { ...calendar, daysOff } }),
    };
    const lock = lockAgainst(records, inClass, { ...calendar, daysOff });
    if (lock) plan.refuse(lock);
    change(plan, inClass, changed);
    new Shift(new Schedule(inClass), new Schedule({ ...inClass, ...changed }), day, -1).plan(
      records,
      inClass,
      dueDates,
      plan,
    );
  }
  return plan;
}

function change(plan: Moves, inClass: Class, changed: Partial<Fields<'class'>>): void {
  const { calendar = null, timetable = null, closures = [] } = inClass;
  const stored = Object.entries({ calendar, timetable, closures }).filter(
    ([field]) => field in changed,
  );
  plan.add({
    edits: [update('class', inClass.id, changed)],
    undo: [update('class', inClass.id, Object.fromEntries(stored))],
  });
}

function withClosures(
  { closures = [], timetable }: Class,
  fresh: Closure[],
  before: Schedule,
): Partial<Fields<'class'>> {
  const added = { closures: [...closures, ...fresh.map(({ date, effect }) => ({ date, effect }))] };
  const date = fresh[0]?.date ?? '';
  if (!timetable?.rotation || timetable.rotation.date <= date) return added;
  // Counted back from a later date, the closure would shift the days before it and not those after.
  const rotation = { ...timetable.rotation, date, day: before.dayNumber(date) };
  return { ...added, timetable: { ...timetable, rotation } };
}

/** So that the gradebook does not count the day as one late. */
function withDaysOff(
  records: Records,
  inClass: Class,
  name: string,
  fresh: Closure[],
  plan: Moves,
): Partial<Fields<'class'>> {
  const calendar = calendarOf(inClass);
  const listed = new Schedule({ calendar });
  const unlisted = fresh.filter(({ date }) => listed.isOpen(date));
  if (unlisted.length === 0) return {};
  const added = unlisted.map(({ date, effect }) => ({
    name,
    start: date,
    end: date,
    closure: effect,
  }));
  const daysOff = [...calendar.daysOff, ...added].sort((a, b) => a.start.localeCompare(b.start));
  if (
    !calendar.ofSchool &&
    daysOff.length <= MAX_DAYS_OFF &&
    !lockAgainst(records, inClass, { ...calendar, daysOff })
  ) {
    return { calendar: { ...calendar, daysOff } };
  }
  const reason = calendar.ofSchool
    ? 'until an administrator closes the school'
    : `in ${inClass.name}`;
  plan.note(`For late work the day still counts as a school day ${reason}.`);
  return {};
}

/** From one schedule to another that differs from a day on. `step` is the way that things move. */
class Shift {
  constructor(
    private readonly before: Schedule,
    private readonly after: Schedule,
    private readonly from: string,
    private readonly step: 1 | -1,
  ) {}

  plan(records: Records, inClass: Class, dueDates: DueDates, plan: Moves): void {
    const lessons = lessonsOf(records, inClass.id);
    const pinned = lessons.filter((lesson) => lesson.pinned);
    const taken = datesOf(pinned);
    let previous = '';
    for (const [date, together] of byDate(
      lessons.filter((each) => !each.pinned && each.date >= this.from),
    )) {
      const placed = this.place(date, taken);
      const to =
        placed !== null && placed <= previous ? this.after.nearest(previous, 1, taken) : placed;
      if (to === null) plan.refuse(NO_MORE_MEETINGS);
      together.forEach((lesson) => plan.lesson(lesson, to ?? date, this.after));
      previous = to ?? date;
    }
    notePinned(plan, pinned, this.from);
    this.planWork(records, inClass, dueDates, plan);
  }

  private planWork(records: Records, inClass: Class, dueDates: DueDates, plan: Moves): void {
    const newDate = (day: string) => {
      const isChosen = dueDates === 'all' || (dueDates === 'closed' && !this.after.isOpen(day));
      return (isChosen && day >= this.from ? this.place(day) : null) ?? day;
    };
    for (const work of selectAssignments(records).filter(({ classId }) => classId === inClass.id)) {
      const to = newDate(work.dueDate);
      const stays = !plan.due(work, inClass, to) && to !== work.dueDate;
      if (stays || lockReason(inClass, work.dueDate)) continue;
      // A student's own due date keeps its distance.
      for (const [student, { dueDate }] of Object.entries(
        records.grade[work.id]?.byStudent ?? {},
      )) {
        if (!dueDate || newDate(dueDate) === dueDate) continue;
        const [edit, undo] = [newDate(dueDate), dueDate].map((day) =>
          setGrade(work.id, student, { dueDate: day }),
        );
        if (edit && undo) plan.add({ edits: [edit], undo: [undo] });
      }
    }
  }

  /** The third free meeting becomes the third that is left. Any other day stays, unless it closed. */
  private place(day: string, taken: ReadonlySet<string> = new Set()): string | null {
    const { before, after, step } = this;
    if (!before.meets(day))
      return before.isOpen(day) && !after.isOpen(day) ? after.nearest(day, 1, taken) : day;
    let old: string | null = addDaysTo(this.from, -1);
    let moved: string | null = old;
    while (old !== null && moved !== null && old < day) {
      [old, moved] = [before.nearest(old, 1, taken), after.nearest(moved, 1, taken)];
    }
    // Beside pinned lessons the count can come out the wrong way.
    const isBackward = moved !== null && (step > 0 ? moved < day : moved > day);
    return isBackward ? after.nearest(addDaysTo(day, -step), step, taken) : moved;
  }
}
