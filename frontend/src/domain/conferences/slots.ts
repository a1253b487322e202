// A teacher's conference slots: cutting an evening into them, and who has booked.
import { momentAt } from '@/lib/schoolMoments';
import { isInClass, type RosterStudent } from '../classes/roster';
import type { Schemas } from '../records/records';
import { byStart, hasPassed, type Span } from './times';

export type Slot = Schemas['ConferenceSlot'];
export type BookedSlot = Slot & { booking: Schemas['SlotBooking'] };

export interface Evening {
  day: string;
  /** On the school's clock, such as '16:00'. */
  from: string;
  to: string;
  /** In minutes, as is `gap`. */
  length: number;
  gap: number;
}

const MINUTE_MS = 60_000;

/** As many whole slots as fit. Each lasts `length` real minutes, even if the clocks change. */
export function slotsOf({ day, from, to, length, gap }: Evening): Span[] {
  const first = momentAt(day, from);
  const last = momentAt(day, to);
  if (!first || !last || length < 1 || gap < 0) return [];

  const slots: Span[] = [];
  const lasts = length * MINUTE_MS;
  const step = lasts + gap * MINUTE_MS;
  for (let start = Date.parse(first); start + lasts <= Date.parse(last); start += step) {
    slots.push({
      startsAt: new Date(start).toISOString(),
      endsAt: new Date(start + lasts).toISOString(),
    });
  }
  return slots;
}

/** The earliest first. */
export function bookedOf(slots: readonly Slot[]): BookedSlot[] {
  return slots.filter((slot): slot is BookedSlot => slot.booking !== null).sort(byStart);
}

/** The students whose families are offered a time that is still to come, and have none of `slots`. */
export function notBooked(students: readonly RosterStudent[], slots: readonly Slot[]) {
  const booked = new Set(bookedOf(slots).map(({ booking }) => booking.studentId));
  const coming = slots.filter(({ startsAt }) => !hasPassed(startsAt));
  return students.filter(
    (student) => !booked.has(student.id) && coming.some((slot) => isOfferedTo(student, slot)),
  );
}

function isOfferedTo(student: RosterStudent, { classIds }: Slot): boolean {
  if (classIds.length === 0) return student.classes.length > 0;
  return classIds.some((id) => isInClass(student, id));
}

/** What the teacher's screens call a booked student. `students` tell namesakes apart. */
export function bookedName(students: readonly RosterStudent[], { booking }: BookedSlot): string {
  return students.find(({ id }) => id === booking.studentId)?.label ?? booking.studentName;
}
