// A teacher's agenda for one day: her meetings in order, their lessons, and what is due.
import { totalMinutes } from '@/lib/minutes';
import { translator } from '@/lib/words';
import { selectAssignments } from '../gradebook/gradebook';
import type { Assignment, Class, Records } from '../records/records';
import { agreedClass, selectAgreedClasses } from './agreed';
import { selectLessons, type PlannedLesson } from './planning';
import { CLOSED, scheduleOf, type Meeting } from './Schedule';

/** A class's meeting, or its lessons on a day when it has none, or the lessons without a class. */
export interface Slot {
  inClass?: Class;
  meeting?: Meeting;
  /** Which of the class's meetings that day it is, counted from 0. */
  place?: number;
  lessons: PlannedLesson[];
}

export interface PlannedDay {
  date: string;
  /** Such as 'A day'. */
  rotation: string;
  /** Why there is no school. */
  off: string;
  slots: Slot[];
  due: (Assignment & { className: string })[];
}

/** With `only`, that class alone. */
export function plannedDay(records: Records, date: string, only?: Class): PlannedDay {
  const classes = only ? [agreedClass(records, only)] : selectAgreedClasses(records);
  const lessons = selectLessons(records).filter((lesson) => lesson.date === date);
  const inYear = classes.map(scheduleOf).filter((schedule) => schedule.isInYear(date));

  const slots = classes.flatMap((inClass): Slot[] => {
    const schedule = scheduleOf(inClass);
    const own = lessons.filter(({ classId }) => classId === inClass.id);
    const isShown = own.length > 0 || schedule.isInYear(date);
    const meetings = isShown ? schedule.meetingsOn(date) : [];
    if (meetings.length === 0) return [{ inClass, lessons: own }];
    return meetings.map((meeting, place) => ({
      inClass,
      meeting,
      place,
      lessons: own.filter((lesson) => schedule.meetingOn(date, lesson.meeting) === meeting),
    }));
  });
  if (!only) slots.push({ lessons: lessons.filter(({ classId }) => !classId) });
  const reasons = classes.map((each) => scheduleOf(each).dayOff(date));
  const startOf = ({ meeting }: Slot) => meeting?.start ?? '24:00';

  return {
    date,
    rotation: joined(inYear.map((schedule) => schedule.rotationName(date))),
    off: joined(reasons.filter((reason) => reason !== CLOSED)) || joined(reasons),
    slots: slots
      .filter((slot) => slot.meeting ?? slot.lessons.length > 0)
      .sort((a, b) => startOf(a).localeCompare(startOf(b))),
    due: selectAssignments(records)
      .filter(({ dueDate, classId }) => dueDate === date && (!only || classId === only.id))
      .map((work) => ({ ...work, className: records.class[work.classId]?.name ?? '' })),
  };
}

function joined(names: (string | null)[]): string {
  return [...new Set(names.filter(Boolean))].join(', ');
}

export function minuteOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** Such as '8:05 AM'. A timetable's times are on the school's clock, in no time zone. */
export function formatTime(time: string): string {
  if (translator) return translator.formatDate(new Date(`2000-01-01T${time}`), 'h:mm a');
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}:${time.slice(3)}\u00a0${hour < 12 ? 'AM' : 'PM'}`;
}

export function formatMeeting({ start, end }: Pick<Meeting, 'start' | 'end'>): string {
  return `${formatTime(start)} – ${formatTime(end)}`;
}

/** A lesson's minutes, against its period's if it has one. */
export function lengthOf(activities: Parameters<typeof totalMinutes>[0], meeting?: Meeting) {
  const planned = totalMinutes(activities);
  if (!meeting) return { text: `${planned}\u00a0min`, isOver: false };
  const period = minuteOf(meeting.end) - minuteOf(meeting.start);
  const excess = planned > period ? `, ${planned - period}\u00a0over` : '';
  return { text: `${planned} of ${period}\u00a0min${excess}`, isOver: planned > period };
}
