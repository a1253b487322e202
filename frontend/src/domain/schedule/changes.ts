// How two schedules of one class differ.
import { addDaysTo } from '@/lib/dates';
import { scheduleOf, type Schedule, type Scheduled } from './Schedule';

/** Nothing moves for a change to a day that is longer ago than this: those lessons were taught. */
const DAYS_BACK = 14;
/** Far enough for next year's copy of a class. */
const DAYS_COMPARED = 730;

export interface ScheduleChange {
  before: Scheduled;
  after: Scheduled;
  /** No earlier day is compared. */
  earliest: string;
  /** When it was made, if that is not now. What was planned after that already allows for it. */
  madeAt?: string;
  /** The `reschedule` that it waits as. */
  stepId?: string;
}

export interface DayChange {
  date: string;
  /** The last two are for a day that stays closed, and now does otherwise to the rotation. */
  became: 'closed' | 'open' | 'shift' | 'skip';
}

export function earliestFor(today: string): string {
  return addDaysTo(today, -DAYS_BACK);
}

export function daysCompared(first: string): string[] {
  return Array.from({ length: DAYS_COMPARED }, (_, place) => addDaysTo(first, place));
}

export function changedDays({ before, after, earliest }: ScheduleChange): DayChange[] {
  const [old, now] = [scheduleOf(before), scheduleOf(after)];
  return daysCompared(earliest).flatMap((date): DayChange[] => {
    const isOpen = now.isOpen(date);
    if (old.isOpen(date) !== isOpen) return [{ date, became: isOpen ? 'open' : 'closed' }];
    if (!after.timetable?.rotation || old.isTurn(date) === now.isTurn(date)) return [];
    return [{ date, became: now.isTurn(date) ? 'skip' : 'shift' }];
  });
}

/** Whether a school day or a meeting is lost. If none is, everything can stay where it is. */
export function losesDays(before: Schedule, after: Schedule, from: string): boolean {
  return daysCompared(from).some(
    (day) => before.isOpen(day) && (before.meets(day) ? !after.meets(day) : !after.isOpen(day)),
  );
}

/**
 * Has the rotation counted from the first day that changes, if it was counted from a later one.
 * Counted back from there, the change would shift the days before it and not those after.
 */
export function anchored(change: ScheduleChange): ScheduleChange {
  const { before, after } = change;
  const rotation = before.timetable?.rotation;
  if (!before.timetable || !rotation || before.timetable !== after.timetable) return change;
  const date = changedDays(change).find((day) => scheduleOf(after).isInYear(day.date))?.date;
  if (!date || rotation.date <= date) return change;
  const day = scheduleOf(before).dayNumber(date);
  const timetable = { ...before.timetable, rotation: { ...rotation, date, day } };
  return { ...change, before: { ...before, timetable }, after: { ...after, timetable } };
}
