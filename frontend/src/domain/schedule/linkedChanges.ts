// Carries an edit, a move or a bump of a linked lesson to its other sections.
import { formatDay } from '@/lib/dates';
import { isSameValue } from '@/lib/values';
import { update, type Undoable } from '../records/edits';
import type { Fields, Records } from '../records/records';
import { preferringFree } from './clashes';
import { unitFinder, unitTitles } from './copies';
import { subjectIn } from './courseNames';
import { bump, moveLesson } from './lessonMoves';
import { linkedTo, placeInSection } from './linkedLessons';
import { Moves, scheduleFor } from './moves';
import { placeOf, type Placed } from './places';
import type { PlannedLesson } from './planning';
import type { Schedule } from './Schedule';

export type LessonChange = Partial<Fields<'lesson'>>;

const SHARED_FIELDS = [
  'title',
  'subject',
  'objectives',
  'materials',
  'activities',
  'homework',
  'notes',
  'resourceIds',
  'standards',
  'unitId',
  'pinned',
] as const;
type SharedField = (typeof SHARED_FIELDS)[number];

/** A section's own value, in a field that she is changing in another section. */
export interface OwnValue {
  /** Names the value too, so that agreeing to replace one text is not agreeing to a newer one. */
  key: string;
  lesson: PlannedLesson;
  field: SharedField;
  value: unknown;
}

export interface Spreading {
  today: string;
  /** The keys of the own values that she has seen, and chosen to replace. */
  replaced: readonly string[];
}

/** Each section has its own unit, so units are compared by title. */
function valueIn(records: Records, lesson: LessonChange, field: SharedField): unknown {
  return field === 'unitId' ? unitTitles(records).get(lesson.unitId ?? '') : lesson[field];
}

function fieldsChanged(lesson: PlannedLesson, change: LessonChange): SharedField[] {
  return SHARED_FIELDS.filter(
    (field) => field in change && !isSameValue(lesson[field], change[field]),
  );
}

/** The values that the change would replace, and that are not simply the lesson's old ones. */
export function ownValues(
  records: Records,
  lesson: PlannedLesson,
  change: LessonChange,
): OwnValue[] {
  return linkedTo(records, lesson).flatMap((other) =>
    fieldsChanged(lesson, change).flatMap((field) => {
      const value = valueIn(records, other, field);
      const subject = subjectIn(records, lesson, records.class[other.classId ?? '']);
      const isShared = [lesson, { ...lesson, subject }, change].some((each) =>
        isSameValue(value, valueIn(records, each, field)),
      );
      return isShared
        ? []
        : { key: JSON.stringify([other.id, field, value]), lesson: other, field, value };
    }),
  );
}

export function lessonUpdate(lesson: PlannedLesson, change: LessonChange): Undoable {
  const blank: LessonChange = { pinned: false, resourceIds: [], standards: [], meeting: 0 };
  const fields = Object.keys(change) as (keyof LessonChange)[];
  const old = Object.fromEntries(
    fields.map((field) => [field, lesson[field] ?? blank[field] ?? null]),
  );
  return { edits: [update('lesson', lesson.id, change)], undo: [update('lesson', lesson.id, old)] };
}

/** What a change to one lesson does in its other sections. Its own edit is not included. */
export function spreadChange(
  records: Records,
  lesson: PlannedLesson,
  change: LessonChange,
  { today, replaced }: Spreading,
): Moves {
  const draft = new Moves();
  const kept = ownValues(records, lesson, change).filter(({ key }) => !replaced.includes(key));
  for (const other of linkedTo(records, lesson)) {
    const section = records.class[other.classId ?? ''];
    const fields = fieldsChanged(lesson, change).filter(
      (field) => !kept.some((own) => own.lesson === other && own.field === field),
    );
    if (!section || fields.length === 0) continue;
    const taken: LessonChange = Object.fromEntries(fields.map((field) => [field, change[field]]));
    if (taken.subject) {
      taken.subject = subjectIn(records, { ...lesson, subject: taken.subject }, section);
    }
    if ('unitId' in taken) {
      taken.unitId = unitFinder(
        records,
        section,
        draft,
      )(unitTitles(records).get(taken.unitId ?? ''));
    }
    draft.add(lessonUpdate(other, taken));
  }
  if ('date' in change || 'meeting' in change) {
    moveOthers(records, lesson, { ...lesson, ...change }, today, draft);
  }
  return draft;
}

/** How many meeting days lie between two days, negative if `to` is earlier. Null unless both meet. */
function meetingDaysBetween(schedule: Schedule, from: string, to: string): number | null {
  if (!schedule.meets(from) || !schedule.meets(to)) return null;
  const step = to > from ? 1 : -1;
  let count = 0;
  for (let day: string | null = from; day; day = schedule.nearest(day, step)) {
    if (day === to) return count;
    count += step;
  }
  return null;
}

function meetingDayAfter(schedule: Schedule, from: string, count: number): string | null {
  let day: string | null = from;
  for (let passed = 0; day && passed < Math.abs(count); passed += 1) {
    day = schedule.nearest(day, count > 0 ? 1 : -1);
  }
  return day;
}

/**
 * A section that had the lesson on the same day has it on the same new day, if it meets then. Any
 * other moves by as many of its own meeting days, so that it stays as far ahead or behind as it was.
 * Days are counted, and not meetings, since one section may meet twice a day and another once.
 */
function followingDay(
  records: Records,
  lesson: PlannedLesson,
  to: Placed,
  other: PlannedLesson,
  today: string,
): string | null {
  const schedule = scheduleFor(records, other.classId);
  if (other.date === lesson.date && schedule.meets(to.date)) return to.date;
  const count = meetingDaysBetween(scheduleFor(records, lesson.classId), lesson.date, to.date);
  if (count !== null) return meetingDayAfter(schedule, other.date, count);
  const section = records.class[other.classId ?? ''];
  const source = { ...to, classId: lesson.classId };
  return (section && placeInSection(records, source, section, today)?.date) ?? null;
}

/** A section keeps its own meeting of the day, such as its lab, unless she has chosen another. */
function followingMeeting(
  records: Records,
  lesson: PlannedLesson,
  to: Placed,
  other: PlannedLesson,
) {
  const own = scheduleFor(records, lesson.classId);
  const usual = placeOf(own, { date: to.date, meeting: placeOf(own, lesson).meeting });
  const { meeting } = placeOf(own, to);
  return meeting === usual.meeting ? other.meeting : meeting;
}

/** The other sections' lessons that go along with this one. A note says why any does not. */
function movable(records: Records, lesson: PlannedLesson, today: string, draft: Moves) {
  return linkedTo(records, lesson).filter(({ className, date, pinned }) => {
    const isTaught = date < today && today <= lesson.date;
    if (!isTaught && (!pinned || lesson.pinned)) return true;
    const reason = isTaught ? 'that day is past' : 'it is pinned there';
    draft.note(`${className ?? ''} keeps it on ${formatDay(date, 'MMM d')}, since ${reason}.`);
    return false;
  });
}

function moveOthers(
  records: Records,
  lesson: PlannedLesson,
  to: Placed,
  today: string,
  draft: Moves,
) {
  for (const other of movable(records, lesson, today, draft)) {
    const date = followingDay(records, lesson, to, other, today);
    const meeting = followingMeeting(records, lesson, to, other);
    if (date)
      moveLesson(records, other, preferringFree(records, { ...other, date, meeting }), draft);
    else draft.refuse(`${other.className ?? ''} has no more meetings to put it on.`);
  }
}

export function moveInAllSections(
  records: Records,
  lesson: PlannedLesson,
  to: Placed,
  today: string,
): Moves {
  const draft = moveLesson(records, lesson, to);
  if (draft.moves.length > 0) moveOthers(records, lesson, to, today, draft);
  return draft;
}

export function bumpInAllSections(
  records: Records,
  lesson: PlannedLesson,
  step: 1 | -1,
  today: string,
): Moves {
  const draft = bump(records, lesson, step);
  for (const other of movable(records, lesson, today, draft)) {
    if (draft.problem) break;
    const { problem } = bump(records, other, step, draft);
    if (problem) draft.refuse(`${other.className ?? ''}: ${problem}`);
  }
  return draft;
}
