// Recording levels in a class. A student has one mark for each standard, date and title.
import { v5 } from 'uuid';
import { create, removal, remove, restore, update, type Undoable } from '../records/edits';
import { rowsOfClass } from '../records/live';
import type { Records, Row } from '../records/records';
import { levelNumber, storedLevel } from './scale';

export type Mark = Row<'progressRecord'>;

/** One check of one standard, such as today's exit ticket. */
export interface Occasion {
  classId: string;
  standardId: string;
  date: string;
  /** May be blank. Its capitals and its spacing do not tell two occasions apart. */
  title: string;
}

function plainTitle(title: string | null | undefined): string {
  return (title ?? '').trim().replace(/\s+/g, ' ').toLowerCase();
}

export function isSameOccasion(a: Occasion, b: Occasion): boolean {
  const isSameDay = a.classId === b.classId && a.standardId === b.standardId && a.date === b.date;
  return isSameDay && plainTitle(a.title) === plainTitle(b.title);
}

function isFrom({ classId, skillId, date, title }: Mark, occasion: Occasion): boolean {
  const own = { classId: classId ?? '', standardId: skillId, date, title: title ?? '' };
  return isSameOccasion(own, occasion);
}

/** Oldest first. */
function marksOf(records: Records, classId: string, standardId: string): Mark[] {
  return rowsOfClass(records, 'progressRecord', classId)
    .filter(({ skillId }) => skillId === standardId)
    .sort((a, b) => (a.createdAt < b.createdAt ? -1 : 1));
}

/** By the student's id. Should a student have several, it gives the newest. */
export function marksFrom(records: Records, occasion: Occasion): Map<string, Mark> {
  const marks = marksOf(records, occasion.classId, occasion.standardId);
  return new Map(marks.filter((it) => isFrom(it, occasion)).map((it) => [it.studentId, it]));
}

/** Every occasion on which the class recorded this standard, in the order in which each began. */
export function occasionsOf(records: Records, classId: string, standardId: string) {
  const occasions = new Map<string, Occasion & { count: number }>();
  for (const { date, title } of marksOf(records, classId, standardId)) {
    const key = date + plainTitle(title);
    const known = occasions.get(key) ?? { classId, standardId, date, title: title ?? '', count: 0 };
    occasions.set(key, { ...known, count: known.count + 1 });
  }
  return [...occasions.values()];
}

/**
 * Two devices derive the same id, so they never make two records. An id is passed over if its record
 * has since been given another date or title.
 */
function idFor(records: Records, occasion: Occasion, studentId: string): string {
  const { classId, standardId, date, title } = occasion;
  for (let turn = 0; ; turn += 1) {
    const id = v5([studentId, standardId, date, turn, plainTitle(title)].join('/'), classId);
    const holder = records.progressRecord[id];
    if (!holder || (holder.studentId === studentId && isFrom(holder, occasion))) return id;
  }
}

/** Records the level, or corrects the one that is there. A `note` is added to any earlier one. */
export function setMark(
  records: Records,
  occasion: Occasion,
  studentId: string,
  { level, note = '' }: { level: number; note?: string },
): Undoable {
  const mark = marksFrom(records, occasion).get(studentId);
  if (mark) return corrected(mark, level, note);

  const id = idFor(records, occasion, studentId);
  const fields = {
    classId: occasion.classId,
    studentId,
    skillId: occasion.standardId,
    date: occasion.date,
    title: occasion.title.trim() || null,
    level: storedLevel(level),
  };
  const undo = [remove('progressRecord', id)];
  const cleared = records.progressRecord[id];
  const notes = joined(cleared?.notes, note);
  const set = { ...fields, ...(notes && { notes }) };
  if (!cleared) return { edits: [create('progressRecord', set, id)], undo };
  return { edits: [restore('progressRecord', id), update('progressRecord', id, set)], undo };
}

function joined(earlier: string | null | undefined, note: string): string {
  return [...new Set([earlier, note])].filter(Boolean).join('\n');
}

function corrected(mark: Mark, level: number, note: string): Undoable {
  const isSame = levelNumber(mark.level) === level;
  if (isSame && !note) return { edits: [], undo: [] };
  const after = { level: storedLevel(level), ...(note && { notes: joined(mark.notes, note) }) };
  const before = { level: mark.level, ...(note && { notes: mark.notes ?? null }) };
  return {
    edits: [update('progressRecord', mark.id, after)],
    undo: [update('progressRecord', mark.id, before)],
  };
}

export function clearMark(records: Records, occasion: Occasion, studentId: string): Undoable {
  const mark = marksFrom(records, occasion).get(studentId);
  return mark ? removal('progressRecord', mark.id) : { edits: [], undo: [] };
}

/** Gives an occasion's marks the date and title of `to`, which must have no marks of its own. */
export function moveMarks(records: Records, from: Occasion, to: Occasion): Undoable {
  const marks = [...marksFrom(records, from).values()];
  const moved = { date: to.date, title: to.title.trim() || null };
  return {
    edits: marks.map(({ id }) => update('progressRecord', id, moved)),
    undo: marks.map(({ id, date, title = null }) => update('progressRecord', id, { date, title })),
  };
}
