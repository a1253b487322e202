// Lessons in order of date, the weeks that hold them, and what they share with templates.
import { createSelector } from '@reduxjs/toolkit';
import { addDaysTo, parseDay } from '@/lib/dates';
import { matches } from '@/lib/text';
import { live } from '../records/live';
import type { Fields, Records, Row } from '../records/records';

export type LessonContent = Omit<
  Fields<'lesson'>,
  | 'classId'
  | 'date'
  | 'pinned'
  | 'unitId'
  | 'assignmentId'
  | 'resourceIds'
  | 'originId'
  | 'meeting'
  | 'standards'
>;

export interface PlannedLesson extends Row<'lesson'> {
  className: string | null;
}

export interface LessonFilter {
  query: string;
  /** A class's id, `NO_CLASS`, or blank for all. */
  classId: string;
  /** 'upcoming', which includes today, or 'past'. Anything else is every date. */
  period: string;
}

export const NO_CLASS = 'none';
const UPCOMING_SHOWN = 3;

/** By date, then in order of creation. */
export const selectLessons = createSelector(
  [(records: Records) => live(records, 'lesson'), (records: Records) => records.class],
  (lessons, classes): PlannedLesson[] =>
    lessons
      .map((lesson) => ({ ...lesson, className: classes[lesson.classId ?? '']?.name ?? null }))
      .sort((a, b) => a.date.localeCompare(b.date)),
);

/** The part of a lesson or template that is copied from one to the other. */
export function contentOf(source: LessonContent): LessonContent {
  const { title, subject, objectives, materials, activities, homework, notes } = source;
  return {
    title,
    subject,
    objectives,
    materials,
    activities,
    homework: homework ?? null,
    notes: notes ?? null,
  };
}

export function nextLessons(lessons: PlannedLesson[], today: string): PlannedLesson[] {
  return lessons.filter(({ date }) => date > today).slice(0, UPCOMING_SHOWN);
}

/** Upcoming lessons come soonest first, and any other choice latest first. */
export function findLessons(lessons: PlannedLesson[], filter: LessonFilter, today: string) {
  const found = lessons.filter(
    (lesson) =>
      (filter.classId === '' || filter.classId === (lesson.classId ?? NO_CLASS)) &&
      matches(filter.query, ...textsOf(lesson)),
  );
  if (filter.period === 'upcoming') return found.filter(({ date }) => date >= today);
  return found
    .filter(({ date }) => filter.period !== 'past' || date < today)
    .sort((a, b) => b.date.localeCompare(a.date));
}

function textsOf(lesson: PlannedLesson) {
  const { title, subject, objectives, materials, activities, homework, notes } = lesson;
  const steps = activities.flatMap((activity) => [activity.title, activity.description]);
  const tags = (lesson.standards ?? []).flatMap(({ code, name }) => [code, name]);
  return [title, subject, ...objectives, ...materials, ...steps, homework, notes, ...tags];
}

/** The Sunday on or before a day. */
export function weekStart(day: string): string {
  return addDaysTo(day, -parseDay(day).getDay());
}

export function daysOfWeek(day: string): string[] {
  const sunday = weekStart(day);
  return Array.from({ length: 7 }, (_, place) => addDaysTo(sunday, place));
}
