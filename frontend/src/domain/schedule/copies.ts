// Copies lessons and units onto a class's free meetings, and turns homework into an assignment.
import { v5 } from 'uuid';
import { newId } from '@/lib/ids';
import { plural } from '@/lib/text';
import { selectAssignments } from '../gradebook/gradebook';
import { rulesOf } from '../grading/rules';
import { create, remove, update, type Undoable } from '../records/edits';
import { live } from '../records/live';
import { originOf } from '../records/origin';
import type { Class, Records } from '../records/records';
import type { StandardTag } from '../standards/tags';
import { lockReason } from './calendar';
import { subjectIn } from './courseNames';
import { lessonsOf, Moves, NO_MORE_MEETINGS, scheduleFor } from './moves';
import { byPlace, firstFreePlace, nextPlace, startAmongSeveral } from './places';
import { contentOf, type PlannedLesson } from './planning';

const USUAL_POINTS = 10;
const MAX_TITLE = 80;

export interface Copying {
  lessons: PlannedLesson[];
  /** The titles of their units, by id. */
  units: ReadonlyMap<string, string>;
  targets: Class[];
  start: string;
}

/**
 * Each meeting's lessons land on the target's next meeting that has none. A copy is linked to its
 * original, unless the target has that lesson already.
 */
export function copyLessons(records: Records, { lessons, units, targets, start }: Copying): Moves {
  const draft = new Moves();
  for (const target of targets) {
    const schedule = scheduleFor(records, target.id);
    const taken = lessonsOf(records, target.id);
    const origins = new Set(taken.map(originOf));
    const unitIn = unitFinder(records, target, draft);
    const lacking = lackingIn(records, target, lessons, units);
    if (lacking.length < lessons.length) {
      const held = plural(lessons.length - lacking.length, 'lesson');
      draft.note(`${target.name} already has ${held} of this unit, and gets no second copy.`);
    }
    let place = firstFreePlace(schedule, { date: start }, taken);
    for (const [, together] of byPlace(scheduleFor(records, lessons[0]?.classId), lacking)) {
      if (place === null) return draft.refuse(NO_MORE_MEETINGS);
      const { date } = place;
      if (!schedule.isInYear(date))
        draft.note(`Some lessons land outside the terms of ${target.name}.`);
      for (const lesson of together) {
        const unitId = unitIn(units.get(lesson.unitId ?? ''));
        const { resourceIds, standards } = lesson;
        const originId = origins.has(originOf(lesson)) ? null : originOf(lesson);
        const links = { unitId, resourceIds, standards, originId };
        const content = { ...contentOf(lesson), subject: subjectIn(records, lesson, target) };
        const fields = { ...content, ...place, ...links, classId: target.id };
        const edit = create('lesson', fields, copyId(records.lesson, lesson.id, target));
        const move = {
          id: edit.id,
          what: lesson.title,
          className: target.name,
          from: null,
          to: date,
          toTime: startAmongSeveral(schedule, place),
        };
        draft.add({ edits: [edit], undo: [remove('lesson', edit.id)] }, move);
      }
      place = nextPlace(schedule, place, 1, taken);
    }
  }
  const [reason] = draft.notes;
  return draft.edits.length === 0 && reason ? draft.refuse(reason) : draft;
}

/**
 * The copy's id is derived, so that a double tap or a second computer does not make two copies. If
 * that id is taken, she is copying again on purpose, and it is random.
 */
function copyId(held: Record<string, unknown>, original: string, target: Class): string {
  const id = v5(original, v5(target.id, v5.URL));
  return id in held ? newId() : id;
}

/**
 * The lessons that the target lacks. It has a unit's lesson already if its own version of the unit
 * holds a copy of it, or a lesson with the same title.
 */
function lackingIn(
  records: Records,
  target: Class,
  lessons: PlannedLesson[],
  units: Copying['units'],
): PlannedLesson[] {
  const ownUnits = unitTitles(records);
  const unmatched = new Set(lessonsOf(records, target.id));
  return lessons.filter((lesson) => {
    const unit = units.get(lesson.unitId ?? '');
    if (unit === undefined) return true;
    const held = [...unmatched];
    const id = copyId({}, lesson.id, target);
    const match =
      held.find((each) => each.id === id) ??
      held.find((each) => each.title === lesson.title && ownUnits.get(each.unitId ?? '') === unit);
    if (match) unmatched.delete(match);
    return !match;
  });
}

/** Gives the id of the class's unit with a title, and plans to make it if there is none. */
export function unitFinder(records: Records, target: Class, draft: Moves) {
  const own = live(records, 'unit').filter(({ classId }) => classId === target.id);
  const ids = new Map(own.map(({ title, id }) => [title, id]));
  return (title: string | undefined) => {
    if (title === undefined) return null;
    if (!ids.has(title)) {
      const edit = create(
        'unit',
        { classId: target.id, title },
        copyId(records.unit, title, target),
      );
      draft.add({ edits: [edit], undo: [remove('unit', edit.id)] });
      ids.set(title, edit.id);
    }
    return ids.get(title);
  };
}

export function unitTitles(records: Records): Map<string, string> {
  return new Map(live(records, 'unit').map(({ id, title }) => [id, title]));
}

/** Due at the class's next meeting, and worth what its last homework was. It has the lesson's standards. */
export function homeworkAssignment(
  records: Records,
  inClass: Class,
  lesson: { id: string; date: string; homework: string; standards?: StandardTag[] },
  originId?: string,
): Undoable & { dueDate: string; totalPoints: number } {
  const dueDate = scheduleFor(records, inClass.id).nearest(lesson.date, 1) ?? lesson.date;
  const locked = lockReason(inClass, dueDate);
  if (locked) throw new Error(locked);

  const { categories } = rulesOf(inClass);
  const last = selectAssignments(records).findLast(
    ({ classId, type, totalPoints }) =>
      classId === inClass.id && type === 'homework' && totalPoints > 0,
  );
  const category = (
    categories.find(({ id }) => id === (last?.category ?? 'homework')) ?? categories[0]
  )?.id;
  const [line = ''] = lesson.homework.split('\n');
  const title = line.length > MAX_TITLE ? `${line.slice(0, MAX_TITLE).trimEnd()}…` : line;
  const totalPoints = last?.totalPoints ?? USUAL_POINTS;
  const edit = create('assignment', {
    classId: inClass.id,
    title,
    type: 'homework',
    category,
    totalPoints,
    dueDate,
    originId,
    standards: lesson.standards,
  });
  return {
    dueDate,
    totalPoints,
    edits: [
      edit,
      update('lesson', lesson.id, { assignmentId: edit.id, homework: lesson.homework }),
    ],
    undo: [remove('assignment', edit.id), update('lesson', lesson.id, { assignmentId: null })],
  };
}
