// A week's meetings, lessons and due dates, for paper.
import type { Records } from '@/domain/records/records';
import { formatTime, lengthOf, type PlannedDay, type Slot } from '@/domain/schedule/agenda';
import { standardLabel } from '@/domain/standards/tags';
import { wordedTags } from '@/domain/standards/wordedTags';
import { formatDay } from '@/lib/dates';
import type { Cell, Table } from '@/lib/table';
import { isSameValue } from '@/lib/values';

export const WEEK_WIDTHS = ['9%', '28%', '22%', '24%', '17%'];

interface Line {
  /** The class, after its time. */
  where: string;
  /** The cells under Lesson, Plan and Homework. */
  what: string[];
}

/** The days, with their lessons' standards worded as the classes have them now. */
export function withWordedTags(records: Records, days: PlannedDay[]): PlannedDay[] {
  const worded = (slot: Slot) => ({
    ...slot,
    lessons: slot.lessons.map((lesson) => ({
      ...lesson,
      standards: wordedTags(records, lesson.standards, lesson.classId),
    })),
  });
  return days.map((day) => ({ ...day, slots: day.slots.map(worded) }));
}

export function weekTable(days: PlannedDay[]): Table {
  return { columns: ['Day', 'Class', 'Lesson', 'Plan', 'Homework'], rows: days.flatMap(dayRows) };
}

/** A day or a meeting with nothing in it keeps a row, to write in. */
function dayRows(day: PlannedDay): Cell[][] {
  const { date, rotation, off } = day;
  const lines = sharingRows(linesOf(day));
  if (off) lines.unshift({ where: '', what: [`No school: ${off}`, '', ''] });
  if (lines.length === 0) lines.push({ where: '', what: ['', '', ''] });
  const label = stacked(formatDay(date, 'EEE'), formatDay(date, 'MMM d'), rotation);
  return lines.map(({ where, what }, place) => [place === 0 ? label : null, where, ...what]);
}

function stacked(...texts: string[]): string {
  return texts.filter(Boolean).join('\n');
}

/** Due work goes with its class's first meeting, or on a line of its own if there is none. */
function linesOf({ slots, due }: PlannedDay): Line[] {
  const meetingOf = (classId: string) => slots.find(({ inClass }) => inClass?.id === classId);
  const dueAt = (slot: Slot) => due.filter(({ classId }) => meetingOf(classId) === slot);
  const withoutMeeting = due.filter(({ classId }) => !meetingOf(classId));
  return [
    ...slots.flatMap((slot) => slotLines(slot, stacked(...dueAt(slot).map(dueText)))),
    ...withoutMeeting.map((work) => ({ where: work.className, what: [dueText(work), '', ''] })),
  ];
}

function dueText({ title }: { title: string }): string {
  return `Due: ${title}`;
}

function slotLines({ inClass, meeting, lessons }: Slot, due: string): Line[] {
  const where = [meeting && formatTime(meeting.start), inClass?.name].filter(Boolean).join(' · ');
  if (lessons.length === 0) return [{ where, what: [due, '', ''] }];
  return lessons.map(({ title, activities, homework, standards = [] }, place) => {
    const length = activities.length > 0 ? ` (${lengthOf(activities, meeting).text})` : '';
    const steps = activities.map((step) => `${step.title} (${step.duration})`);
    const tags = standards.map(standardLabel).join(', ');
    const lesson = stacked(title + length, tags, place === 0 ? due : '');
    return { where, what: [lesson, stacked(...steps), homework ?? ''] };
  });
}

/** Sections that do the same one after another share a row, so that the day stays in order. */
function sharingRows(lines: Line[]): Line[] {
  const rows: Line[] = [];
  for (const { where, what } of lines) {
    const last = rows.at(-1);
    const isRepeat = last && what.some(Boolean) && isSameValue(last.what, what);
    if (isRepeat) last.where = stacked(last.where, where);
    else rows.push({ where, what });
  }
  return rows;
}
