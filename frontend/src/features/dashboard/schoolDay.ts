// Which day the dashboard's schedule shows, and which of its periods is under way.
import { isInClass, selectStudents } from '@/domain/classes/roster';
import type { Class, Records } from '@/domain/records/records';
import { plannedDay, type PlannedDay, type Slot } from '@/domain/schedule/agenda';
import { agreedClass, selectAgreedClasses } from '@/domain/schedule/agreed';
import { scheduleOf } from '@/domain/schedule/Schedule';
import { addDaysTo } from '@/lib/dates';

/** Long enough to reach across a summer. */
const DAYS_SEARCHED = 120;

function hasSchool(records: Records, day: string): boolean {
  return selectAgreedClasses(records)
    .map(scheduleOf)
    .some((schedule) => schedule.isInYear(day) && schedule.isOpen(day));
}

/** Null while there is something to teach today, and when the next school day has nothing either. */
export function nextSchoolDay(records: Records, today: PlannedDay): PlannedDay | null {
  // A lesson on a weekend is meant. One on a closed day is only waiting to be moved.
  const hasLessons = today.slots.length > 0 && !today.off;
  if (hasLessons || hasSchool(records, today.date)) return null;
  for (let passed = 1; passed <= DAYS_SEARCHED; passed += 1) {
    const date = addDaysTo(today.date, passed);
    if (!hasSchool(records, date)) continue;
    const day = plannedDay(records, date);
    return day.slots.length > 0 ? day : null;
  }
  return null;
}

/** Whether the dashboard asks for the class's attendance, should it meet on this day. */
export function isAskedOn(records: Records, inClass: Class, day: string): boolean {
  const schedule = scheduleOf(agreedClass(records, inClass));
  const hasStudents = selectStudents(records).some((student) => isInClass(student, inClass.id));
  return hasStudents && !inClass.skipsAttendance && schedule.isInYear(day) && !schedule.dayOff(day);
}

/** 'Now' during a period. Between periods, the one to come is 'Next'. `time` is such as '08:05'. */
export function markOf(slot: Slot, slots: Slot[], time: string): 'Now' | 'Next' | null {
  if (!slot.meeting || slot.meeting.end <= time) return null;
  if (slot.meeting.start <= time) return 'Now';
  return slot === slots.find(({ meeting }) => meeting && meeting.end > time) ? 'Next' : null;
}
