// Lessons and due dates follow a class's changed schedule. Every such change comes through here: a
// snow day, taking one back, the school's calendar, and a teacher's own calendar or timetable.
import { formatDay } from '@/lib/dates';
import { closingNotes } from '../attendance/closingNotes';
import { lockAgainst } from '../gradebook/lockedTerms';
import { update } from '../records/edits';
import type { Class, Records } from '../records/records';
import { selectWaitingChanges } from './agreed';
import { calendarOf } from './calendar';
import {
  anchored,
  changedDays,
  daysCompared,
  earliestFor,
  losesDays,
  type DayChange,
  type ScheduleChange,
} from './changes';
import { Dates, type Dated } from './Dates';
import { withDaysOffListed } from './listedDays';
import { byDate, NO_MORE_MEETINGS, type Moves } from './moves';
import { Schedule, scheduleOf, type Scheduled } from './Schedule';
import { Shift } from './Shift';
import { EMPTY_STEP, recording, stepsClosing, stepsOf, type DateMove, type Step } from './steps';
import { takeBack } from './takeBack';

export type DueDates = 'all' | 'closed' | 'none';

export interface Following {
  today: string;
  dueDates: DueDates;
  /** Nothing moves, and the change is no longer offered. */
  leavesAll?: boolean;
  /** The day that the teacher is closing or reopening. It counts however long ago it was. */
  day?: string;
}

/**
 * Moves the class's dates for each change that is waiting, and then for `next`, the teacher's own
 * new schedule, if there is one. The edits are added to `draft`.
 */
export function follow(
  records: Records,
  inClass: Class,
  next: Scheduled | null,
  following: Following,
  draft: Moves,
): void {
  const earliest = earliestFor(following.today);
  const waiting = selectWaitingChanges(records).get(inClass.id) ?? [];
  const changes: ScheduleChange[] = waiting.map((change) => ({ ...change, earliest }));
  if (next) {
    const before = changes.at(-1)?.after ?? inClass;
    changes.push(anchored({ before, after: next, earliest: following.day ?? earliest }));
  }
  const last = changes.at(-1);
  if (!last) return;

  const { calendar, closures, timetable } = last.after;
  const changed = { ...inClass, calendar, closures, timetable };
  const saved = withDaysOffListed(records, inClass, changed, draft);
  changeClass(records, inClass, saved, draft);
  for (const note of closingNotes(records, inClass, saved)) draft.note(note);

  const dates = new Dates(records, saved, draft);
  const steps: Step[] = stepsOf(records, inClass.id).filter(isAboutDays);
  for (const change of changes) {
    const step = followOne(dates, change, steps, following);
    record(records, inClass, change, step, draft);
    if (isAboutDays(step)) steps.push(step);
  }
  dates.addToDraft();
}

function isAboutDays({ closed, opened }: Step): boolean {
  return closed.length + opened.length > 0;
}

function changeClass(records: Records, old: Class, next: Class, draft: Moves): void {
  const stored = {
    calendar: old.calendar ?? null,
    timetable: old.timetable ?? null,
    closures: old.closures ?? [],
  };
  const fields = (['calendar', 'timetable', 'closures'] as const).filter(
    (field) => JSON.stringify(next[field]) !== JSON.stringify(old[field]),
  );
  if (fields.length === 0) return;
  const lock = fields.includes('calendar') && lockAgainst(records, old, calendarOf(next));
  if (lock) draft.refuse(lock);
  const edit = (values: Scheduled) =>
    update('class', old.id, Object.fromEntries(fields.map((field) => [field, values[field]])));
  draft.add({ edits: [edit(next)], undo: [edit(stored)] });
}

function record(records: Records, { id }: Class, change: ScheduleChange, step: Step, draft: Moves) {
  const waiting = records.reschedule[change.stepId ?? ''];
  if (waiting) {
    draft.add({
      edits: [update('reschedule', waiting.id, { ...step, plannedFor: null })],
      undo: [update('reschedule', waiting.id, { ...EMPTY_STEP, plannedFor: waiting.plannedFor })],
    });
  } else if (isAboutDays(step)) {
    draft.add(recording(id, step));
  }
}

function followOne(dates: Dates, change: ScheduleChange, steps: Step[], following: Following) {
  const days = changedDays(change);
  const opened = days.filter(({ became }) => became === 'open').map(({ date }) => date);
  const closed = days.filter(({ became }) => became !== 'open').map(({ date }) => date);
  const moves = dates.track(() => {
    if (!following.leavesAll) move(dates, change, days, steps, following);
  });
  return { closed, opened, moves: [...moves, ...stays(dates, change, moves)] };
}

/**
 * Whether the change should move this item. One that was created afterwards already allows for it.
 */
function concerns({ madeAt }: ScheduleChange, { createdAt }: Dated): boolean {
  return !madeAt || createdAt < madeAt;
}

/**
 * The lessons that kept their date though the rotation shifted. Each is recorded as a move to the
 * same date, so that it also stays put if the closure is taken back.
 */
function stays(dates: Dates, change: ScheduleChange, moves: DateMove[]): DateMove[] {
  const [before, after] = [scheduleOf(change.before), scheduleOf(change.after)];
  return dates.lessons
    .filter((lesson) => concerns(change, lesson) && moves.every(({ id }) => id !== lesson.id))
    .filter(({ date }) => before.dayNumber(date) !== after.dayNumber(date))
    .map(({ id, date }) => ({ id, from: date, to: date }));
}

function move(
  dates: Dates,
  change: ScheduleChange,
  days: DayChange[],
  steps: Step[],
  following: Following,
): void {
  const isConcerned = (item: Dated) => concerns(change, item);
  const takenBack = days
    .filter(({ became }) => became === 'open')
    .map(({ date }) => date)
    .filter(
      (day) => scheduleOf(change.before).effectOn(day) ?? stepsClosing(steps, day).length > 0,
    );
  const [before, after] = [new Schedule(change.before, takenBack), scheduleOf(change.after)];
  // The first day to shift from. For a new timetable, or a change long ago, look from today on.
  const from =
    days.find(({ date }) => date < following.today && !takenBack.includes(date))?.date ??
    daysCompared(following.today).find(
      (day) => before.isOpen(day) !== after.isOpen(day) || before.meets(day) !== after.meets(day),
    );
  const onlyCloses = days.length > 0 && days.every(({ became }) => became === 'closed');
  const keepsMeetings = !change.before.timetable && Boolean(change.after.timetable);

  const movesWork = following.dueDates !== 'none';
  takeBack(dates, { before: change.before, days: takenBack, steps, movesWork, isConcerned });
  if (!from || !losesDays(before, after, from)) return;

  const direction = onlyCloses ? 1 : undefined;
  const { pinnedDays } = dates;
  const shift = new Shift({ before, after, from, pinnedDays, direction, keepsMeetings });
  shiftLessons(dates, shift, isConcerned);
  notePins(dates, before, after, from);
  if (!movesWork) return;
  const isChosen = (day: string) => following.dueDates === 'all' || !after.isOpen(day);
  for (const work of keepsMeetings ? [] : dates.work.filter(isConcerned)) {
    dates.moveWork(work, ({ date }) => (isChosen(date) ? shift.dueDate(date) : null) ?? date);
  }
  if (following.dueDates === 'all') dates.keepHomeworkAfterLessons(after);
}

function shiftLessons(dates: Dates, shift: Shift, isConcerned: (item: Dated) => boolean): void {
  const loose = dates.lessons.filter((each) => !each.stored.pinned && isConcerned(each));
  let previous = '';
  for (const [date, together] of byDate(loose)) {
    const to = shift.lessonDate(date, previous);
    if (to === null) dates.draft.refuse(NO_MORE_MEETINGS);
    const wall = shift.wallFrom(date);
    const pin = dates.lessons.find((each) => each.stored.pinned && each.date === wall);
    const isCrowded = date !== wall && (to === previous || to === wall);
    for (const lesson of together) {
      lesson.date = to ?? date;
      if (!pin || !isCrowded) continue;
      const day = formatDay(lesson.date, 'MMM d');
      dates.draft.note(`${lesson.title} must not come after ${pin.title}, so it shares ${day}.`);
    }
    previous = to ?? date;
  }
}

function notePins(dates: Dates, before: Schedule, after: Schedule, from: string): void {
  const pins = dates.lessons.filter(({ stored, date }) => stored.pinned && date >= from);
  for (const { title, date } of pins) {
    const stays = `${title} is pinned, and stays on ${formatDay(date, 'MMM d')}`;
    const isStranded = before.meets(date) && !after.meets(date);
    dates.draft.note(isStranded ? `${stays}, when the class no longer meets.` : `${stays}.`);
  }
}
