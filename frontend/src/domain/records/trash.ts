// What was deleted and can still be brought back.
import { createSelector } from '@reduxjs/toolkit';
import { formatDay } from '@/lib/dates';
import { standardLabel, standardTitle } from '../standards/tags';
import { nameOf } from './recordNames';
import { restore, type Edit } from './edits';
import { KINDS, ROW_KINDS } from './kinds';
import { hasLiveParents } from './live';
import { tableOf, type Records, type RowKind, type Student } from './records';

export const TRASH_DAYS = 30;
/** A class and its students are deleted by one group of edits, which takes less than this. */
const TOGETHER_MS = 60_000;

export interface Trashed {
  kind: RowKind;
  id: string;
  name: string;
  /** The kind, whom or what the record belongs to, and its own date if it has one. */
  detail: string;
  deletedAt: string;
  /** The students who went with a class, and come back with it. */
  studentIds: string[];
  /** The class or student that it belongs to, if any. */
  homeId: string | null;
}

/** Newest first. A record under a deleted parent is listed once the parent is back. */
export const selectTrash = createSelector([(records: Records) => records], (records) => {
  const all = ROW_KINDS.flatMap((kind) => trashedOf(records, kind));
  const withTheirClass = new Set(all.flatMap(({ studentIds }) => studentIds));
  return all
    .filter(({ id }) => !withTheirClass.has(id))
    .sort((a, b) => Date.parse(b.deletedAt) - Date.parse(a.deletedAt));
});

export function restoration({ kind, id, studentIds }: Trashed): Edit[] {
  return [restore(kind, id), ...studentIds.map((studentId) => restore('student', studentId))];
}

/**
 * Whether the item may stay when the trash is emptied. The server keeps the school's records, and
 * those that a colleague has written in. The browser cannot see the latter, so this is true for
 * anything under a shared class, a shared student or a school's student.
 */
export function mayOutlastEmptying(records: Records, { homeId }: Trashed): boolean {
  if (homeId === null) return false;
  return records.sharedSpaces.includes(homeId) || Boolean(records.student[homeId]?.ofSchool);
}

function homeOf(kind: RowKind, row: Record<string, unknown>): string | null {
  const { space } = KINDS[kind];
  if (space === 'teacher') return null;
  // Prefer the record's own `classId` or `studentId`. It has no `spaceId` until the server confirms
  // it.
  const field = kind === space ? 'id' : `${space}Id`;
  const id = field in row ? row[field] : row.spaceId;
  return typeof id === 'string' && id !== '' ? id : null;
}

/** Tells apart records that share a name, such as two check-ins of one student. */
function ownDate({ date, dueDate }: Record<string, unknown>): string | null {
  if (typeof dueDate === 'string') return `Due ${formatDay(dueDate)}`;
  return typeof date === 'string' ? formatDay(date) : null;
}

/** A teacher cannot restore the contacts of such a student, so her trash does not list them. */
function isKeptByOffice(records: Records, studentId: string): boolean {
  const student: Student | undefined = records.student[studentId];
  return Boolean(student?.ofSchool) || Boolean(student?.nameOnly);
}

/** The class's standard that the row is, or that it is evidence for. */
function standardOf(records: Records, kind: RowKind, row: Record<string, unknown>) {
  if (kind === 'classStandard') return records.classStandard[String(row.id)];
  if (kind !== 'progressRecord') return undefined;
  return Object.values(records.classStandard).find(
    ({ classId, standardId }) => classId === row.classId && standardId === row.skillId,
  );
}

function trashedOf(records: Records, kind: RowKind): Trashed[] {
  const { label, parents = {} } = KINDS[kind];
  return Object.values(tableOf(records, kind)).flatMap((row) => {
    const { id, deletedAt } = row;
    if (deletedAt === null || !hasLiveParents(records, kind, row)) return [];
    if (kind === 'contact' && isKeptByOffice(records, String(row.studentId))) return [];
    const standard = standardOf(records, kind, row);
    if (kind === 'progressRecord' && standard?.deletedAt) return [];
    const parentNames = Object.entries(parents).map(([field, parentKind]) =>
      parentKind === 'skill' && standard
        ? standardLabel(standard)
        : nameOf(records, parentKind, String(row[field])),
    );
    const isStandard = standard?.id === id;
    return {
      kind,
      id,
      deletedAt,
      name: isStandard ? standardTitle(standard) : nameOf(records, kind, id) || label,
      detail: [label, ...parentNames, ownDate(row)].filter(Boolean).join(' · '),
      studentIds: kind === 'class' ? deletedWithClass(records, id, deletedAt) : [],
      homeId: homeOf(kind, row),
    };
  });
}

function deletedWithClass(records: Records, classId: string, deletedAt: string): string[] {
  const wentWithIt = (studentId: string) => {
    const after = Date.parse(records.student[studentId]?.deletedAt ?? '') - Date.parse(deletedAt);
    return after >= 0 && after < TOGETHER_MS;
  };
  return Object.values(records.enrollment)
    .filter((enrollment) => enrollment.classId === classId && !enrollment.endedOn)
    .map(({ studentId }) => studentId)
    .filter(wentWithIt);
}
